import { DEFAULT_LANGUAGE, type Language } from '.';
import { givenAwayAmong, looksLikeForm, spellsOut } from './giving-away';
import type { Clue, SpellingWord } from './spelling';
import { hasApostrophe, listWordOf } from '@shared/library/list-entry';
import { foldWord } from '@shared/text';

/** How a blank is written in text. */
export const BLANK = '___';
/** Stands for another word that must not be seen, so that it is not taken for the blank. */
const DOTS = '…';

const LETTERS = /[\p{L}\p{M}]+/gu;
const WITH_APOSTROPHES = /[\p{L}\p{M}]+(?:['’‘`´][\p{L}\p{M}]*)*/gu;
/** The ways in which a teacher leaves a gap. */
const GAP = /_(?: ?_)*|\.{4,}|…[….]+|-{3,}|[–—]{2,}|\[[ .…]*\]|\([ .…]*\)/g;
/** These are a gap only where nothing else is. */
const LONE_DOTS = /(^| )(?:\.{3}|…)/;

/** The dictionary's base forms of a word in small letters: *go* for *went*. None if it is unknown. */
export type BasesOf = (spelling: string) => readonly string[];

const small = (text: string): string => text.normalize('NFC').toLowerCase();

/** The other forms of a word that its clue's text holds. */
export function formsIn(asked: SpellingWord, language: Language, basesOf: BasesOf): string[] {
  const spelling = small(asked.spelling);
  const seen = new Set(small(asked.ownClue ?? asked.sentence ?? '').match(LETTERS));
  const isUsed = seen.delete(spelling);
  if (seen.size === 0) return [];
  const ownBases = basesOf(spelling);
  return [...seen].filter((text) => {
    // An accent makes another word: *ou* and *où*.
    if (isSame(text, spelling)) return false;
    const bases = basesOf(text);
    if (bases.length === 0) return looksLikeForm(text, spelling, language);
    if (bases.includes(spelling) || ownBases.includes(text)) return true;
    // Beside *were* itself, *is* neither stands for it nor shows it.
    const isSibling = bases.some((base) => ownBases.includes(base));
    return isSibling && (!isUsed || looksLikeForm(text, spelling, language));
  });
}

const isSame = (one: string, other: string): boolean => foldWord(one) === foldWord(other);

/** Her own clue or else the sentence, with blanks for the word and dots for what spells it out. */
export function clueFor(asked: SpellingWord, language = DEFAULT_LANGUAGE): Clue {
  const { word, spelling, ownClue: written = asked.sentence, forms = [] } = asked;
  if (!written) return { around: [], length: word.length };
  const letters = word.replaceAll("'", '');

  let text = written.normalize('NFC').replace(GAP, BLANK);
  const hasGap = text.includes(BLANK);
  function blank(isTheWord: (seen: string) => boolean): void {
    const pattern = hasApostrophe(word) ? WITH_APOSTROPHES : LETTERS;
    text = text.replace(pattern, (seen) => (isTheWord(small(seen)) ? BLANK : seen));
  }
  if (hasApostrophe(word)) {
    blank((seen) => listWordOf(seen, language) === word);
  } else {
    // Beside her gap, a form that looks nothing like the word is a hint: "I ___ (go) home."
    const isHint = (form: string): boolean => hasGap && !spellsOut(form, word, language);
    blank((seen) => seen === small(spelling) || (forms.includes(seen) && !isHint(seen)));
    if (!text.includes(BLANK)) blank((seen) => isSame(seen, word));
    if (!text.includes(BLANK)) blank((seen) => looksLikeForm(seen, word, language));
  }
  if (!text.includes(BLANK)) text = text.replace(LONE_DOTS, `$1${BLANK}`);

  // The long form is the usual clue to a contraction, and does not show how it is shortened.
  const shows = hasApostrophe(word) ? isSame : spellsOut;
  text = text.replace(LETTERS, (seen) => (shows(seen, letters, language) ? DOTS : seen));
  const around = text.split(BLANK).map((piece) => withoutPieces(piece, foldWord(letters)));
  return { around, length: word.length };
}

/** Hides a word that is written in pieces: *c-a-t*, *Wed nes day*. */
function withoutPieces(text: string, letters: string): string {
  const pieces = [...text.matchAll(LETTERS)];
  for (const [first, { index: start }] of pieces.entries()) {
    let joined = '';
    for (const { 0: piece, index } of pieces.slice(first)) {
      joined += foldWord(piece);
      if (!letters.startsWith(joined)) break;
      if (joined !== letters) continue;
      return text.slice(0, start) + DOTS + withoutPieces(text.slice(index + piece.length), letters);
    }
  }
  return text;
}

/** As it is said in a spelling test: the word, its sentence with any gap filled, and the word again. */
export function readingOf({ spelling, sentence }: Omit<SpellingWord, 'word'>): string[] {
  return sentence ? [spelling, sentence.replace(GAP, spelling), spelling] : [spelling];
}

/** The words that can be read in a clue. */
export function wordsIn({ around }: Clue): string[] {
  return around.flatMap((piece) => piece.match(LETTERS) ?? []);
}

/** The clue with dots for these other words. */
export function hiding(clue: Clue, words: readonly string[], language: Language): Clue {
  const givenAwayBy = givenAwayAmong(words, language);
  const hide = (text: string): string => (givenAwayBy(text).length > 0 ? DOTS : text);
  return { ...clue, around: clue.around.map((piece) => piece.replace(LETTERS, hide)) };
}
