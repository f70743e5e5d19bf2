import { DEFAULT_LANGUAGE, type Language } from '.';
import type { Clue, SpellingWord } from './spelling';
import { itemAt, range } from '@shared/lists';
import { foldWord } from '@shared/text';

const LETTERS = /[\p{L}\p{M}]+/gu;
/** A shorter word turns up inside unrelated ones, as *ear* does in *heart*. */
const SHORTEST_TO_FIND_INSIDE = 5;

/** A word's letters, and how other words grow from it. */
interface Root {
  letters: string;
  stems: string[];
  ending: RegExp;
}

function rootOf(text: string, { spelling }: Language): Root {
  // No accent is kept, even one that a card would bear: to see *cana* is to see most of *caña*.
  const letters = foldWord(text);
  const changed = spelling.stemChanges.map(([end, instead]) => letters.replace(end, instead));
  return {
    letters,
    stems: [letters, ...changed.filter((stem) => stem.length >= 3)],
    ending: letters.length > 2 ? spelling.endings : spelling.shortEndings,
  };
}

function growsFrom(longer: string, { letters, stems, ending }: Root): boolean {
  if (longer[0] !== letters[0]) return false;
  return stems.some((stem) => longer.startsWith(stem) && ending.test(longer.slice(stem.length)));
}

function reveals(seen: Root, word: Root): boolean {
  if (seen.letters === word.letters || growsFrom(seen.letters, word)) return true;
  if (seen.letters.length > 3 && growsFrom(word.letters, seen)) return true;
  return word.letters.length >= SHORTEST_TO_FIND_INSIDE && seen.letters.includes(word.letters);
}

/** Whether seeing `text` would show how `word` is spelled, or most of it. */
export function givesAway(text: string, word: string, language: Language): boolean {
  return reveals(rootOf(text, language), rootOf(word, language));
}

/** How many letters must be added, dropped or changed to make one word into the other. */
function editsBetween(from: string, to: string): number {
  let above = range(to.length + 1);
  for (const [row, letter] of [...from].entries()) {
    const costs = [row + 1];
    for (const [at, other] of [...to].entries()) {
      const changed = itemAt(above, at) + Number(letter !== other);
      costs.push(Math.min(changed, itemAt(above, at + 1) + 1, itemAt(costs, at) + 1));
    }
    above = costs;
  }
  return itemAt(above, to.length);
}

/** Whether `text` could be a try at `word`. One that starts right may stray further, as *enuf* does. */
export function isTryAt(text: string, word: string): boolean {
  const [tried, wanted] = [foldWord(text), foldWord(word)];
  const mostEdits = wanted.length / (tried[0] === wanted[0] ? 2 : 3);
  // A look-up is made at each key, so the first letters of any word are no try.
  return tried.length > wanted.length / 2 && editsBetween(tried, wanted) <= mostEdits;
}

/** Finds which of these words a text gives away. It is quick to ask many times. */
export function givenAwayAmong(
  words: readonly string[],
  language: Language,
): (text: string) => string[] {
  const roots = words.map((word) => ({ word, root: rootOf(word, language) }));
  const known = new Map<string, string[]>();
  return (text) => {
    let found = known.get(text);
    if (!found) {
      const seen = rootOf(text, language);
      found = roots.filter(({ root }) => reveals(seen, root)).map(({ word }) => word);
      known.set(text, found);
    }
    return found;
  };
}

/** The words that can be read in a clue. */
export function wordsIn({ around }: Clue): string[] {
  return around.flatMap((piece) => piece.match(LETTERS) ?? []);
}

/** The clue with dots for these other words, so that they are not taken for its own blank. */
export function hiding(clue: Clue, words: readonly string[], language: Language): Clue {
  const givenAwayBy = givenAwayAmong(words, language);
  const hide = (text: string): string => (givenAwayBy(text).length > 0 ? '…' : text);
  return { ...clue, around: clue.around.map((piece) => piece.replace(LETTERS, hide)) };
}

/** The word's sentence, with a blank for every form of the word. */
export function clueFor(asked: SpellingWord, language = DEFAULT_LANGUAGE): Clue {
  const { word, ownClue: sentence = asked.sentence } = asked;
  if (!sentence) return { around: [], length: word.length };
  const around: string[] = [];
  let from = 0;
  for (const { 0: text, index } of sentence.matchAll(LETTERS)) {
    if (!givesAway(text, word, language)) continue;
    around.push(sentence.slice(from, index));
    from = index + text.length;
  }
  return { around: [...around, sentence.slice(from)], length: word.length };
}
