import type { z } from 'zod';

/** One method of the bridge. A page is never trusted, so `args` checks all that it sends. */
export interface Handler<Args extends unknown[] = unknown[], Result = unknown> {
  args: z.ZodType<Args>;
  run(...args: Args): Result | Promise<Result>;
}

/** A handler for each method of a bridge that returns a promise. The rest are subscriptions. */
export type Handlers<Bridge> = {
  [
    Name in keyof Bridge as Bridge[Name] extends (...args: never[]) => Promise<unknown>
      ? Name
      : never
  ]: Bridge[Name] extends (...args: infer Args) => Promise<infer Result>
    ? Handler<Args, Result>
    : never;
};
