export { mcpDestination } from './consent.ts';
export { type McpOptions, serveMcp } from './server.ts';
