import { spellitonyInfo } from '@shared/games/spellitony/info';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { counted } from '@shared/text';
import { changedLetters } from '@renderer/kit/rules/letter-changes';

const book = spellitonyInfo.book.options;

/** What differs from the book, a few words each. */
export function differences(options: SpellitonyOptions): string[] {
  const { sets, timeLimitMinutes, wordlessCircles, letterValues } = options;
  const letters = changedLetters(letterValues, book.letterValues);
  return [
    sets !== book.sets && `${counted(sets, 'set')} of cards`,
    timeLimitMinutes !== 'off' && `Ends after ${counted(timeLimitMinutes, 'minute')}`,
    wordlessCircles !== book.wordlessCircles && `Ends after ${wordlessCircles} wordless circles`,
    letters !== '' && `Letter values ${letters}`,
  ].filter((difference) => difference !== false);
}
