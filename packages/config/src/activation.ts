import type { Mode } from './mode.ts';
import { printable } from './printable.ts';
import type { Step } from './step.ts';

/** What a model is told when it has activated a mode. */
export type ActivationPayload = {
  status: 'activated';
  mode: string;
  goal: string | null;
  instructions: string;
  tools_allow: string[];
  effective_tools: string[];
  vision_mode: Mode['visionMode'];
  vision_cadence_ms: number | null;
  /** For the model only. */
  vision_hint: string;
  /** For the user only, to be spoken. */
  activation_message: string;
  tools_enforced: true;
};

const VISION_HINTS = {
  push: 'You see the screen with each question, and as it changes while the user has watching on. Only the user can turn watching on.',
  pull: 'You see the screen with each question, and at no other time unless you ask to look.',
};

/** The goal inside the mode's template, exactly as given. With no goal, the template as it stands. */
export function renderGoal(mode: Pick<Mode, 'goalTemplate'>, goal?: string): string | undefined {
  if (!goal?.trim()) return mode.goalTemplate;
  return mode.goalTemplate?.replaceAll('{goal}', () => goal) ?? goal;
}

/** Whether the user must be asked for a goal before this mode can start. */
export function needsGoal(mode: Mode): boolean {
  return mode.steps.length === 0 && (mode.goalTemplate?.includes('{goal}') ?? false);
}

/** The result of `activate_screen_companion`. `goal` is the user's own words, before the template. */
export function activationPayload(
  mode: Mode,
  goal: string | undefined,
  effectiveTools: readonly string[],
): ActivationPayload {
  const unfilled = !goal?.trim() && mode.goalTemplate?.includes('{goal}');
  const rendered = unfilled ? undefined : renderGoal(mode, goal);
  const name = mode.name.replace(/[-_]/g, ' ');
  const opening = `${name.charAt(0).toUpperCase()}${name.slice(1)} is on.`;
  return {
    status: 'activated',
    mode: mode.name,
    goal: rendered ?? null,
    instructions: mode.systemPromptOverlay,
    tools_allow: [...mode.toolsAllow],
    effective_tools: [...effectiveTools],
    vision_mode: mode.visionMode,
    vision_cadence_ms: mode.visionCadenceMs ?? null,
    vision_hint: VISION_HINTS[mode.visionMode],
    activation_message: rendered ? `${opening} ${rendered}${/[.!?]$/.test(rendered) ? '' : '.'}` : opening,
    tools_enforced: true,
  };
}

function stepLine({ say, pointAt, doneWhen }: Step, index: number): string {
  const conditions = Object.entries(doneWhen ?? { 'you say': 'next' }).map(
    ([kind, text]) => `${kind} "${text}"`,
  );
  return `  ${index + 1}. ${say} (${pointAt ? `points at "${pointAt}"; ` : ''}done when ${conditions.join(' and ')})`;
}

/** All that activating a mode would do, as plain text that is safe to print. */
export function activationCard(mode: Mode, goal?: string): string {
  const { voicePhrases, buttonLabel, cliAlias } = mode.activation;
  const rows = {
    Mode: mode.name,
    Say: voicePhrases.map((phrase) => `"${phrase}"`).join('\n        ') || '(no phrase)',
    Button: buttonLabel,
    Alias: cliAlias,
    Vision:
      mode.visionMode === 'push' ? `push, looks every ${mode.visionCadenceMs} ms` : 'pull, looks when asked',
    Speaks: mode.proactive ? 'when the screen changes' : mode.steps.length ? 'at each step' : 'when asked',
    Tools: mode.toolsAllow.join(', ') || '(only those that every mode has)',
    Goal: renderGoal(mode, goal) ?? '(none)',
  };
  return printable(
    [
      ...Object.entries(rows).map(([label, value]) => `${label.padEnd(8)}${value}`),
      ...(mode.steps.length ? ['', 'Steps', ...mode.steps.map(stepLine)] : []),
      '',
      'Instructions',
      mode.systemPromptOverlay,
    ].join('\n'),
  );
}
