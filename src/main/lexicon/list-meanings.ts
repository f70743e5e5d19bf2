import { DEFAULT_LANGUAGE } from '@shared/languages';
import type { GivenByWord } from '@shared/library/list-entry';
import { cleanText } from '@shared/text';
import { listsIn, MAX_LIST_NAME_LENGTH, type Meaning } from '@shared/languages/words';
import { typedSpelling } from './spellings';
import type { Lexicon, WordList } from './types';

type GivingList = Pick<WordList, 'name' | 'use' | 'language'> & { given: GivenByWord };

/**
 * A word's meaning, led by what the host's lists gave it. A list's note is a sense, with the list's
 * name for its part of speech.
 */
export function defineWithLists(
  lexicon: Pick<Lexicon, 'define'>,
  lists: readonly GivingList[],
  text: string,
  language = DEFAULT_LANGUAGE,
): Meaning | null {
  const word = language.fold(text);
  if (!language.isPlain(word)) return null;
  const ours = lexicon.define(text, language.id);
  const allowing = listsIn(language, lists).filter(({ use }) => use !== 'ban');

  function sensesOf(base: string, part: 'spelling' | 'note'): Meaning['senses'] {
    const senses = allowing.flatMap(({ name, given }) => {
      const text = given.get(base)?.[part];
      return text ? [{ base, partOfSpeech: cleanText(name, MAX_LIST_NAME_LENGTH), text }] : [];
    });
    return senses.filter(({ text }, at) => senses.findIndex((each) => each.text === text) === at);
  }

  const [spelled] = ours?.spelling === typedSpelling(text) ? [] : sensesOf(word, 'spelling');
  // A note on "island" also explains "islands".
  const bases = new Set([word, ...(ours?.senses ?? []).map(({ base }) => language.fold(base))]);
  const notes = [...bases].flatMap((base) => sensesOf(base, 'note'));
  const senses = [...notes, ...(ours?.senses ?? [])];
  if (!spelled && senses.length === 0) return ours;
  return { ...ours, word, ...(spelled && { spelling: spelled.text }), senses };
}
