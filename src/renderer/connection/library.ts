import type { LibraryBridge } from '@shared/library/bridge';
import type { Message } from '@shared/i18n';
import { desktop } from './desktop';

/** For the score book and word list screens, which only the desktop app opens. */
export function library(): LibraryBridge {
  if (!desktop) throw new Error('The score book and word lists need the desktop app.');
  return desktop.library;
}

/** Each read may find the same problem again, so duplicates are dropped. */
export function withProblems(known: Message[], found: Message[]): Message[] {
  return [...new Map([...known, ...found].map((why) => [JSON.stringify(why), why])).values()];
}
