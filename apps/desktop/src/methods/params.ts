import * as z from 'zod/mini';

/** For a method that takes nothing. */
export const nothing = z.strictObject({});

/** A name, an id or a goal is a sentence at most. */
export const shortText = z.string().check(z.maxLength(2000));
