import { z } from 'zod';
import { languageSchema } from '@shared/games/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';

/**
 * Who may make a call. Each may also do all that those before it may.
 * - `guest`: any device that a table or a room has let in.
 * - `teacher`: a room's own token, as a release gave out.
 * - `host`: the data folder's token.
 * - `local`: that token, on the host's own computer.
 */
const ACCESS_LEVELS = ['guest', 'teacher', 'host', 'local'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export function allows(held: Access, needed: Access): boolean {
  return ACCESS_LEVELS.indexOf(held) >= ACCESS_LEVELS.indexOf(needed);
}

export interface Declaration<Args = unknown, Result = unknown> {
  access: Access;
  args: z.ZodType<Args>;
  /** Making it twice would do harm, or be refused, so a resent request gets the first answer. */
  isOnce?: boolean;
  /** Only a type: the `value` of an accepted call. */
  result?: Result;
}

/** Declares a call, as `call<Result>()(access, fields)`. Its fields lie beside its `type`. */
export function call<Result = undefined>() {
  return <Fields extends z.ZodRawShape>(
    access: Access,
    fields: Fields,
  ): Declaration<
    Omit<z.output<z.ZodObject<Fields>>, keyof Fields extends never ? string : never>,
    Result
  > => ({
    access,
    args: z.object(fields) as never,
  });
}

export function once<Declared extends Declaration>(declared: Declared): Declared {
  return { ...declared, isOnce: true };
}

export const id = z.string().min(1).max(64);
export const word = z.string().max(MAX_WORD_LENGTH);
export const language = languageSchema.optional();
/** Cut to length, or refused in words, by whatever takes it. */
export const name = z.string().max(2000);
