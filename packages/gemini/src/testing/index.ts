export { CLOSES, type Close } from './closes.ts';
export type { HttpFault, HttpReply, HttpRequest } from './http.ts';
export type { ConnectionRecord, Faults, GeminiServer, GeminiServerOptions } from './options.ts';
export type { ReceivedImage, ReceivedTurn, Script, ScriptedModel, ToolAnswer } from './script.ts';
export { startGeminiServer } from './server.ts';
