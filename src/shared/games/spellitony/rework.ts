import {
  type Card,
  explainShortage,
  type LetterTable,
  lettersOf,
  pickCards,
} from '@shared/games/cards';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';

/** How the cards move to turn the word on the table into a new one. */
export interface Rework {
  word: Card[];
  /** From the hand into the word. */
  added: Card[];
  /** Out of the word into the hand. */
  taken: Card[];
  /** The hand afterwards, before it is refilled. */
  hand: Card[];
}

export function pointsFor(word: string, values: LetterTable): number {
  let points = 0;
  for (const letter of word) points += values[letter] ?? 0;
  return points;
}

/** Works out the cards for a word, keeping every table card that it can. An empty table is the opening. */
export function rework(
  word: string,
  table: readonly Card[],
  hand: readonly Card[],
): Outcome<Rework> {
  const shown = word.toUpperCase();
  const available = [...table, ...hand];
  const shortage = explainShortage(word, word, lettersOf(available));
  if (shortage) return refuseWith(shortage);
  if (word.length < table.length) {
    return refuse('spellitony.rule.tooShort', { word: shown, letters: table.length });
  }

  const { picked, rest } = pickCards(word, available);
  const taken = table.filter((card) => rest.includes(card));
  if (table.length > 0 && taken.length === table.length) {
    return refuse('spellitony.rule.keepACard', {
      word: shown,
      table: lettersOf(table).toUpperCase(),
    });
  }
  return succeed({
    word: picked,
    added: picked.filter((card) => hand.includes(card)),
    taken,
    hand: [...hand.filter((card) => rest.includes(card)), ...taken],
  });
}
