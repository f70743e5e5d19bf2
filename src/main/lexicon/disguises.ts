// The usual ways of getting a rude name past a filter.
import type { Language } from '@shared/languages';

/** Each letter, and the digits, signs, small capitals and Cyrillic or Greek letters that pass for it. */
const LOOKALIKES = {
  a: '4@аαᴀ',
  b: '8вʙ',
  c: '¢сᴄ',
  d: 'ᴅ',
  e: '3€еεᴇ',
  f: 'ꜰ',
  g: '9ɢ',
  h: 'нʜ',
  i: '1!|¡іιɪ',
  j: 'ᴊ',
  k: 'кκᴋ',
  l: 'ʟ',
  m: 'мᴍ',
  n: 'ɴ',
  o: '0оοᴏ',
  p: 'рρᴘ',
  r: 'ʀ',
  s: '5$ѕꜱ',
  t: '7+тτᴛ',
  u: 'ᴜ',
  v: 'ᴠ',
  w: 'ᴡ',
  x: 'х',
  y: 'уʏ',
  z: 'ᴢ',
};
const LETTER_FOR = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, signs]) => [...signs].map((sign) => [sign, letter])),
);

/** A shorter word with a double letter is too often a real name: *Conn*, *Putta*. */
const LONG_WORD = /\p{L}{7,}/gu;
/** Not an L or an N, with which real names end so: *Fionn*. */
const DOUBLED_END = /(?<=\p{L}{3})([a-kmo-z])\1(?!\p{L})/gu;

/** Only in a word with a Latin letter: "Room 455" has a number, and "Сос" is a name. */
function withoutLookalikes(text: string): string {
  return text.replace(/\S+/g, (word) =>
    /\p{Script=Latin}/u.test(word)
      ? [...word].map((sign) => LETTER_FOR.get(sign) ?? sign).join('')
      : word,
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
  // Drawn out: naaame, namee.
  (text) => [
    ...['$1', '$1$1'].map((to) => text.replace(/(.)\1{2,}/g, to)),
    text.replace(DOUBLED_END, '$1'),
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
