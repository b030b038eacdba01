import type { Destination } from '@screen-companion/core';
import { badInput, type CompanionError } from '@screen-companion/errors';

const MAX_NAME_CHARS = 64;

/** What the user consents to for the MCP client with this name. */
export function mcpDestination(clientName: string | undefined): Destination {
  // The client chooses its name, and the user pastes it into a shell between double quotes.
  const name =
    clientName
      ?.slice(0, MAX_NAME_CHARS)
      .replace(/[^\p{L}\p{N}._@/-]+/gu, ' ')
      .trim() || 'unnamed';
  return {
    id: `mcp ${name}`,
    name: `the MCP client ${name}`,
    disclosure:
      'It can see your screen and its text, with secrets covered, and may send them to its own model. It can also point and speak.',
  };
}

/** What a client is told while the user has not consented to it. */
export function consentRequired({ id, name, disclosure }: Destination): CompanionError {
  return badInput(
    'consent_required',
    `The user has not allowed ${name} to use their screen. Once allowed: ${disclosure}`,
    `Do not do this for them. Ask them to run \`screen-companion consent allow "${id}"\` in their own terminal, or to add --yes to this server's command.`,
  );
}
