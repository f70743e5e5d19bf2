import type { Message } from '@shared/i18n';

/** Each read may find the same problem again, so duplicates are dropped. */
export function withProblems(known: Message[], found: Message[]): Message[] {
  return [...new Map([...known, ...found].map((why) => [JSON.stringify(why), why])).values()];
}
