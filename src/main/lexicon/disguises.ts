// The usual ways of getting a rude name past a filter.
import type { Language } from '@shared/languages';

/** Each letter, and the digits, signs and Cyrillic or Greek letters that pass for it. */
const LOOKALIKES = {
  a: '4@аα',
  b: '8в',
  c: '¢с',
  e: '3€еε',
  g: '9',
  h: 'н',
  i: '1!|¡іι',
  k: 'кκ',
  m: 'м',
  o: '0оο',
  p: 'рρ',
  s: '5$ѕ',
  t: '7+тτ',
  x: 'х',
  y: 'у',
};
const LETTER_FOR = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, signs]) => [...signs].map((sign) => [sign, letter])),
);

/** A shorter word with a double letter is too often a real name: *Conn*, *Putta*. */
const LONG_WORD = /\p{L}{7,}/gu;

/** Only in a word with a Latin letter: "Room 455" has a number, and "Сос" is a name. */
function withoutLookalikes(text: string): string {
  return text.replace(/\S+/g, (word) =>
    /[a-z]/.test(word) ? [...word].map((sign) => LETTER_FOR.get(sign) ?? sign).join('') : word,
  );
}

/** Each gives what a folded text may stand for. */
const UNMASKINGS: ((text: string) => string[])[] = [
  // Padding: xxnamexx, n4me123.
  (text) => [text.replace(/\bx{2,}|x{2,}\b|\d+\b/g, ' ')],
  (text) => [withoutLookalikes(text), withoutLookalikes(text.replace(/[1|]/g, 'l'))],
  // A starred vowel.
  (text) => [...'aeiou'].map((vowel) => text.replace(/(?<=\p{L})[*#](?=\p{L})/gu, vowel)),
  // Spelt out: n a m e.
  (text) => [text.replace(/(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu, '')],
  // Drawn out: naaame.
  (text) => [
    ...['$1', '$1$1'].map((to) => text.replace(/(.)\1{2,}/g, to)),
    text.replace(LONG_WORD, (word) => word.replace(/(.)\1+/g, '$1')),
  ],
];

/** The words of a name, as written and with each disguise taken off. */
export function readingsOf(name: string, language: Language): string[][] {
  const letters = new RegExp(`[${language.alphabet.join('')}]+`, 'g');
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const texts = new Set([name, spaced].map(language.fold));
  for (const unmask of UNMASKINGS) {
    for (const text of [...texts].flatMap(unmask)) texts.add(text);
  }
  return [...texts].map((text) => text.match(letters) ?? []);
}
