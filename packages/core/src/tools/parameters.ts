import * as z from 'zod/mini';

/** A parameter with the words that a model reads about it. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

/** Text that must say something. */
export const requiredText = (description: string) =>
  described(z.string().check(z.trim(), z.minLength(1)), description);

/** A parameter that may be left out. */
export function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string) {
  return z.optional(described(schema, description));
}

function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (typeof value !== 'object' || value === null) return value === '' ? undefined : (value ?? undefined);
  const fields = Object.entries(value)
    .map(([name, field]) => [name, withoutBlanks(field)])
    .filter(([, field]) => field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Parses a call's arguments. Models often send `null`, `""` or `{}` for what they mean to leave out, so that is tried too. */
export async function parseArguments(parameters: z.core.$ZodType, given: unknown) {
  const parsed = await z.safeParseAsync(parameters, given ?? {});
  return parsed.success ? parsed : z.safeParseAsync(parameters, withoutBlanks(given) ?? {});
}
