// Spanish's regular endings, for the words that dictionary-es does not inflect.

const UNSTRESSED: Record<string, string> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u' };

const AR_ENDINGS = `o as a amos áis an aba abas ábamos abais aban é aste ó asteis aron aré arás ará
  aremos aréis arán aría arías aríamos aríais arían e es emos éis en ara aras áramos arais aran ase
  ases ásemos aseis asen are ares areis aren ad ando ado ada ados adas arse`.split(/\s+/);

/** The spellings that keep a stem's sound before an e or an i. */
const BEFORE_E: Record<string, string> = { c: 'qu', g: 'gu', z: 'c' };

const JOINED = /^(.{3,}?)(?:(?:me|te|se|nos|os)(?:l[aeo]s?)?|l[aeo]s?)$/;

/** Endings that always bear an accent, each as it is written without one. */
const ACCENTED_ENDINGS =
  'ón ábamos áramos ásemos iéramos iésemos ríamos ríais rían ísimo ísima ísimos ísimas'.split(' ');

export function unstressed(text: string): string {
  return text.replace(/[áéíóú]/g, (vowel) => UNSTRESSED[vowel] ?? vowel);
}

/** A syllable more takes the accent off the last one: *ratón*, *ratones*. */
function lengthened(word: string, ending: string): string {
  return word.replace(/[áéó][ns]$|ín$|ún$/, unstressed) + ending;
}

export function pluralOf(word: string): string {
  if (/[aeiouáéó]$/.test(word) || /[^aeiouáéíóúlrndzjsxy]$/.test(word)) return `${word}s`;
  if (/[aeiou].*[aeiou]s$/.test(word)) return word;
  return lengthened(word.replace(/z$/, 'c'), 'es');
}

export function adjectiveForms(word: string): string[] {
  if (word.endsWith('o')) return ['os', 'a', 'as'].map((ending) => word.slice(0, -1) + ending);
  const feminines = /(ón|dor)$/.test(word) ? ['a', 'as'] : [];
  return [pluralOf(word), ...feminines.map((ending) => lengthened(word, ending))];
}

export function beforeFrontVowel(stem: string): string {
  return stem.replace(/[cgz]$/, (letter) => BEFORE_E[letter] ?? letter);
}

/** Takes a regular verb in -ar. */
export function conjugate(verb: string): string[] {
  const stem = verb.slice(0, -2);
  const beforeE = beforeFrontVowel(stem);
  return AR_ENDINGS.map((ending) => (/^[eé]/.test(ending) ? beforeE : stem) + ending);
}

/** What may be the verb of a word that ends in pronouns: *hablar* of *hablarlo*, *mira* of *mírame*. */
export function verbBeforePronouns(word: string): string | undefined {
  const [, verb] = JOINED.exec(word) ?? [];
  // Any form but an infinitive gains an accent, which tells it from a word that only ends alike.
  return verb && /[áéíóú]|r$/.test(verb) ? unstressed(verb) : undefined;
}

const ACCENTED = ACCENTED_ENDINGS.map((ending) => ({ ending, plain: unstressed(ending) }));

/** Puts back the accent that a word's ending calls for. Any other cannot be told. */
export function withEndingAccent(word: string): string {
  const found = ACCENTED.find(({ plain }) => word.endsWith(plain));
  return found ? word.slice(0, -found.plain.length) + found.ending : word;
}
