import { ALPHABET, type LetterTable } from '@shared/cards';

/** "E 12, Q 2": the letters whose number is not the usual one. Empty if there are none. */
export function changedLetters(table: LetterTable, usual: LetterTable): string {
  return ALPHABET.filter((letter) => table[letter] !== usual[letter])
    .map((letter) => `${letter.toUpperCase()}\u00a0${table[letter]}`)
    .join(', ');
}
