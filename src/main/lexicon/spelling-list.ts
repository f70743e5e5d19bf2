import { DEFAULT_LANGUAGE, type Language, languageIn } from '@shared/languages';
import { BLANK, clueFor, formsIn } from '@shared/languages/clue';
import {
  type Given,
  type GivenByWord,
  type ListEntry,
  type Unspellable,
} from '@shared/library/list-entry';
import { message } from '@shared/i18n';
import { refuse, succeed, type Outcome, type Refusal } from '@shared/outcome';
import type { LessonList } from '@shared/classroom/views';
import { MAX_SPELLING_WORDS, type SpellingWord } from '@shared/languages/spelling';
import type { Lexicon, WordList } from './types';

/** A hand holds the word's cards and several others, and must still fit on a phone. */
const MAX_SPELLING_LENGTH = 14;

export type ClueSource = Pick<Lexicon, 'define' | 'basesOf' | 'sentenceWith'>;

interface SourceList extends Pick<WordList, 'id' | 'name' | 'use' | 'words' | 'language'> {
  given: GivenByWord;
  apostropheWords?: readonly string[];
  unspellable?: readonly Unspellable[];
}

export function whyTooManyToSpell(name: string, count: number): Refusal | undefined {
  if (count <= MAX_SPELLING_WORDS) return;
  return refuse('lessonList.tooMany', { name, count, most: MAX_SPELLING_WORDS });
}

/** A word list's words as they are asked, and those of them that cannot be. */
export function spellingListOf(
  { id, name, use, words, apostropheWords = [], given, unspellable = [], language }: SourceList,
  lexicon: ClueSource,
): Outcome<LessonList> {
  if (use === 'ban') return refuse('lessonList.bans', { name });
  const tooMany = whyTooManyToSpell(name, words.length + apostropheWords.length);
  if (tooMany) return tooMany;
  const spelledIn = languageIn({ language });
  const all = [...words, ...apostropheWords]
    .sort(spelledIn.compare)
    .map((word) => spellingWordOf(word, given.get(word), lexicon, spelledIn));
  const fitting = all.filter(({ word }) => word.length <= MAX_SPELLING_LENGTH);
  if (fitting.length === 0) return refuse('lessonList.empty', { name });

  const tooLong = message('lessonList.tooLong', { most: MAX_SPELLING_LENGTH });
  const leftOut = [
    ...unspellable.map(({ text, reason }) => ({ text, why: message(`importing.skip.${reason}`) })),
    ...all
      .filter((each) => !fitting.includes(each))
      .map(({ spelling }) => ({ text: spelling, why: tooLong })),
  ];
  return succeed({ id, name, language: spelledIn.id, words: fitting, leftOut });
}

/** An entry's clue as a pupil gets it, with `___` for each blank. Null if it has none. */
export function clueOf(entry: ListEntry, lexicon: ClueSource, language: Language): string | null {
  return printedWordOf(entry, lexicon, language).clue;
}

/** An entry as a pupil will be asked it, as the command prints it. */
export function printedWordOf(
  entry: ListEntry,
  lexicon: ClueSource,
  language: Language,
): Pick<SpellingWord, 'word' | 'spelling' | 'sentence'> & { clue: string | null } {
  const asked = spellingWordOf(entry.word, entry, lexicon, language);
  const { word, spelling, sentence } = asked;
  const { around } = clueFor(asked, language);
  return { word, spelling, sentence, clue: around.length > 0 ? around.join(BLANK) : null };
}

export function spellingWordOf(
  word: string,
  given: Given | undefined,
  lexicon: ClueSource,
  language = DEFAULT_LANGUAGE,
): SpellingWord {
  const asked = {
    word,
    spelling: given?.spelling ?? word,
    sentence: given?.note ?? sentenceFor(word, given?.spelling ?? word, lexicon, language),
    ...(given?.ownClue && { ownClue: given.ownClue }),
  };
  const forms = formsIn(asked, language, (text) => lexicon.basesOf(text, language.id));
  return forms.length > 0 ? { ...asked, forms } : asked;
}

/**
 * Only a sentence with this very form will do: one about a goose is no clue to *geese*. Where the
 * dictionary has no sentences, the meaning of this very spelling serves.
 */
function sentenceFor(
  word: string,
  spelling: string,
  lexicon: ClueSource,
  language: Language,
): string | null {
  const written =
    lexicon.sentenceWith(spelling, language.id) ?? lexicon.sentenceWith(word, language.id);
  if (written) return written;
  const senses = lexicon.define(word, language.id)?.senses ?? [];
  const usesWord = (text: string): boolean =>
    language
      .fold(text)
      .split(/\P{L}+/u)
      .includes(word);
  const example = senses.flatMap((sense) => sense.example ?? []).find(usesWord);
  // Those with a gloss are the ones that were written for children.
  const meaning = senses.find(({ base, gloss }) => gloss && base === spelling.toLowerCase());
  return example ?? (meaning ? `${spelling}: ${meaning.text}` : null);
}
