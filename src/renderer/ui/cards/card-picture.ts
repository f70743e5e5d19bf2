import { type LetterTable, WILD } from '@shared/games/cards';

/** How a game's cards are printed. */
export interface CardFace {
  lowercase?: boolean;
  values?: LetterTable;
}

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

/** The positions in `letters` of one card for each of `wanted`: its own, or a wild one. */
export function positionsOf(wanted: string, letters: string): number[] {
  const left = [...letters];
  return [...wanted].flatMap((letter) => {
    const position = left.indexOf(left.includes(letter) ? letter : WILD);
    if (position >= 0) left[position] = '';
    return position >= 0 ? [position] : [];
  });
}
