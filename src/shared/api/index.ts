import { z } from 'zod';
import { BACKUP_CALLS } from './backups';
import { call, type Declaration, id } from './call';
import { HOSTING_CALLS } from './hosting';
import { JUDGE_CALLS } from './judge';
import { PEOPLE_CALLS } from './people';
import { PRACTICE_CALLS } from './practice';
import { RECORD_CALLS } from './record';
import { SCORE_BOOK_CALLS } from './score-book';
import { WORD_LIST_CALLS } from './word-lists';
import { WORD_CALLS } from './words';

export type { Access } from './call';
export type { OfferedFile } from './files';

/** All that can be asked of the host's computer, on any socket. The page imports only the types. */
export const CALLS = {
  ...WORD_CALLS,
  ...JUDGE_CALLS,
  ...SCORE_BOOK_CALLS,
  ...WORD_LIST_CALLS,
  ...BACKUP_CALLS,
  ...HOSTING_CALLS,
  ...PEOPLE_CALLS,
  ...RECORD_CALLS,
  ...PRACTICE_CALLS,
  /** The next piece of an `OfferedFile`, in base64. The host drops the file after its last. */
  'read-piece': call<string>()('host', { fileId: id, offset: z.int().min(0) }),
};

export type CallName = keyof typeof CALLS;
export type ArgsIn<Declared> = Declared extends Declaration<infer Args> ? Args : never;
export type ResultIn<Declared> =
  Declared extends Declaration<unknown, infer Result> ? Result : never;
export type ArgsOf<Name extends CallName> = ArgsIn<(typeof CALLS)[Name]>;
export type ResultOf<Name extends CallName> = ResultIn<(typeof CALLS)[Name]>;
export type CallResults = { [Name in CallName]: ResultOf<Name> };

/** A request's action. `locale` is a tag such as `es-MX`, for any file or name that the host writes. */
export type Call<Name extends CallName = CallName> = {
  [Each in Name]: { type: Each; locale?: string } & ArgsOf<Each>;
}[Name];

/** Lets any call through a socket. The dispatcher checks its fields, once it has checked who asks. */
export const callSchema = z.looseObject({
  type: z.enum(Object.keys(CALLS)),
}) as unknown as z.ZodType<Call> & z.core.$ZodTypeDiscriminable;

export function isCall(action: { type: string }): action is Call {
  return Object.hasOwn(CALLS, action.type);
}
