import type { LetterTable } from '@shared/cards';
import type { CardFace } from '@renderer/screens/review/game-terms';

/** A row of cards, as `CardRow` takes them. */
export interface CardPicture {
  letters: string;
  marked: number[];
  face: CardFace;
}

/** Reads a sketch in which capitals are the cards to light up: `aliENERGY`. */
export function sketchCards(sketch: string, values?: LetterTable): CardPicture {
  const letters = sketch.toLowerCase();
  const marked = [...sketch].flatMap((letter, index) => (letter === letters[index] ? [] : index));
  // Cards that bear values are printed in lower case.
  return { letters, marked, face: { values, lowercase: values !== undefined } };
}
