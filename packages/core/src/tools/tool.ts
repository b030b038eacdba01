import type * as z from 'zod/mini';
import type { ToolResult } from '../ports/index.ts';
import type { Turn } from '../turn/turn.ts';

/** What a running tool is given. */
export interface ToolRun {
  /** Aborts when the turn is cancelled or the tool runs out of time. */
  signal: AbortSignal;
}

/** Something a model can call, on any engine. */
export interface Tool<Args = unknown> {
  /** Letters, digits and underscores. A mode allows it by this name. */
  name: string;
  description: string;
  /** A zod object, from `zod` or `zod/mini`. */
  parameters: z.core.$ZodType<Args>;
  /** For a tool with an effect: exactly what will happen. It runs only if the user says yes to that. */
  confirmation?(args: Args): string;
  /** The result is redacted and given to the model. So is the message of anything thrown. */
  run(args: Args, run: ToolRun): object | Promise<object>;
}

/** Declares a tool, and gives `run` the types of its parameters. */
export function defineTool<Args>(tool: Tool<Args>): Tool {
  return tool;
}

/** A tool of the companion's own, which knows its turn and its place in the gate. */
export interface OwnTool<Args = unknown> extends Omit<Tool<Args>, 'run'> {
  /** Kept by every mode, whatever its allow list. */
  always?: boolean;
  /** It only looks or draws, so a turn that the user did not start may call it. */
  harmless?: boolean;
  /** Whether the host has it at the moment. Default: yes. */
  available?(): boolean;
  run(
    args: Args,
    run: ToolRun & { turn: Turn; show(picture: ToolResult['picture']): void },
  ): object | Promise<object>;
}

/** Declares one of the companion's own tools. */
export function ownTool<Args>(tool: OwnTool<Args>): OwnTool {
  return tool;
}
