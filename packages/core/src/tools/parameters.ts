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

/** Parses a call's arguments. Models often send `null` for what they mean to leave out, so that is tried too. */
export async function parseArguments(parameters: z.core.$ZodType, given: unknown) {
  const parsed = await z.safeParseAsync(parameters, given ?? {});
  if (parsed.success || typeof given !== 'object' || given === null) return parsed;
  return z.safeParseAsync(
    parameters,
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
  );
}
