import type { DictionaryChoice } from '@shared/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';
import { type Exclusion, TAG } from './data-format';

const EXCLUDED: Record<Exclusion, string> = {
  contraction: 'is a contraction, and those do not count',
  acronym: 'is an acronym, and those do not count',
  'shortened-name': 'is short for a name, and names do not count',
  name: 'is a name, and names do not count',
};

/** Why no cards could spell this text. */
export function whyNotLetters(text: string): string {
  if (text === '') return 'There is no word here.';
  if (text.length > MAX_WORD_LENGTH) return `No word has more than ${MAX_WORD_LENGTH} letters.`;
  if (/\S\s+\S/.test(text)) return 'That is more than one word.';
  if (/['’‘ʼ`]/.test(text)) return 'Contractions and other words with an apostrophe do not count.';
  if (/\p{L}\p{Pd}\p{L}/u.test(text)) return 'Words with a hyphen do not count.';
  return 'A word can use only the letters A to Z.';
}

/** Why a dictionary leaves out a shipped word with these tags. */
export function whyNotChosen(word: string, tags: number, choice: DictionaryChoice): string {
  const shown = word.toUpperCase();
  if (tags & TAG.abbreviation && !choice.abbreviations) {
    return `${shown} is an abbreviation, and those are off in this game.`;
  }
  if (tags & TAG.usOnly && choice.spelling === 'uk') {
    return `${shown} is a US spelling, and this game uses UK spellings.`;
  }
  if (tags & TAG.ukOnly && choice.spelling === 'us') {
    return `${shown} is a UK spelling, and this game uses US spellings.`;
  }
  return `${shown} is not in the Everyday dictionary.`;
}

export function whyUnknown(word: string, exclusion: Exclusion | undefined): string {
  return `${word.toUpperCase()} ${exclusion ? EXCLUDED[exclusion] : 'is not in the dictionary'}.`;
}
