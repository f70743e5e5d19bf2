import type { Message } from '@shared/i18n';
import { refuse } from '@shared/outcome';

/** The letter of a wild card that is still in a hand. It stands for any other. */
export const WILD = '*';

/** A letter card. Its id tells equal letters apart and says nothing about any hidden card. */
export interface Card {
  id: number;
  /** One of its language's alphabet, or `WILD`. */
  letter: string;
  /** A wild card that has been laid. Its letter is the one that it stands for. */
  wild?: true;
}

export type { LetterTable } from '@shared/languages/language';

export function lettersOf(cards: readonly Card[]): string {
  return cards.map((card) => card.letter).join('');
}

export function isWild({ letter }: Card): boolean {
  return letter === WILD;
}

export function countOf(letter: string, letters: string): number {
  return letters.split(letter).length - 1;
}

export interface Picking {
  /** A card for each letter that could be paid, in the letters' order. */
  picked: Card[];
  rest: Card[];
  /** The letters that no card could pay. */
  missing: string;
}

/** Finds a card for each letter, taking the earliest of equal cards first, and a wild one last. */
export function pickCards(letters: string, cards: readonly Card[]): Picking {
  const rest = [...cards];
  const picked: Card[] = [];
  let missing = '';
  for (const letter of letters) {
    const real = rest.findIndex((card) => card.letter === letter);
    const index = real < 0 ? rest.findIndex(isWild) : real;
    if (index < 0) missing += letter;
    else picked.push(...rest.splice(index, 1));
  }
  return { picked, rest, missing };
}

/** Moves the named cards to the front, so that `pickCards` takes them before their twins. */
export function preferring(ids: readonly number[], cards: readonly Card[]): Card[] {
  const named = cards.filter((card) => ids.includes(card.id));
  return [...named, ...cards.filter((card) => !ids.includes(card.id))];
}

/** The letters that no real card pays for. Copies stand together, in order of first need. */
function lackingLetters(needed: string, held: string): string[] {
  return [...new Set(needed)].flatMap((letter) => [
    ...letter.repeat(Math.max(0, countOf(letter, needed) - countOf(letter, held))),
  ]);
}

/** Says what a word lacks: "ENERGY needs a G, and you have none." Null if it lacks nothing. */
export function explainShortage(word: string, needed: string, held: string): Message | null {
  const lacking = lackingLetters(needed, held);
  // The wild cards stand for the first of them.
  const letter = lacking[countOf(WILD, held)];
  if (letter === undefined) return null;
  const [need, have] = [countOf(letter, needed), countOf(letter, held)];
  const shown = { word: word.toUpperCase(), letter: letter.toUpperCase() };
  // The catalogue imports the games, which import this file, so `message` is out of reach.
  if (need === 1) return refuse('illegal.lacksLetter', shown).why;
  return refuse('illegal.lacksLetters', { ...shown, need, have }).why;
}
