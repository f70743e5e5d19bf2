// Diminutives and superlatives, of which dictionary-es has few. Only the words that people say
// with them take them: the child's, and those in degrees.txt.
import { readGlossary } from '../../../scripts/words/glossary';
import { ownListsOf } from '../../../scripts/words/own-lists';
import { adjectiveForms, beforeFrontVowel, pluralOf, unstressed } from './endings';

/** *Patio*, *tío* and *agua* follow no one rule. */
const ENDS_IN_TWO_VOWELS = /[aeiouíú][aeo]$/;
/** *Puerta* makes *puertecita* as well as *puertita*. */
const BROKEN_STEM = /^(qu|[^aeiou]*)(ie|(?<!q)ue)[^aeiou]+[ao]$/;

const SYLLABLE = /[iuü]?[aeoáéíóú][iu]?|[iu]+/g;

const syllablesIn = (word: string): number => word.match(SYLLABLE)?.length ?? 0;

function stemOf(word: string): string {
  const stem = unstressed(word.replace(/[aeo]$/, ''));
  return word.endsWith('e') ? stem : beforeFrontVowel(stem);
}

/** Each lacks its last vowel, which tells the gender: *florecit*. */
function diminutiveStems(word: string): string[] {
  if (ENDS_IN_TWO_VOWELS.test(word)) return [];
  const stem = stemOf(word);
  if (BROKEN_STEM.test(word)) return [`${stem}it`, `${stem}ecit`];
  if (syllablesIn(word) <= (word.endsWith('e') ? 2 : 1)) return [`${stem}ecit`];
  return [/[nráé]$/.test(word) ? `${stem}cit` : `${stem}it`];
}

function superlatives(word: string): string[] {
  return ENDS_IN_TWO_VOWELS.test(word) ? [] : [`${stemOf(word).replace(/bl$/, 'bil')}ísimo`];
}

export function degreeForms(): string[] {
  const { words } = ownListsOf('es')('degrees');
  const [none, feminine] = [new Set(words('none')), new Set(words('feminine'))];
  const childs = (part: string): string[] =>
    readGlossary('es').flatMap(({ sense: { base, partOfSpeech } }) =>
      partOfSpeech === part && !none.has(base) ? base : [],
    );
  const adjectives = [...childs('adjective'), ...words('adjectives')];
  const oneGender = [...childs('noun'), ...words('nouns')].flatMap((noun) => {
    const vowel = noun.endsWith('a') || feminine.has(noun) ? 'a' : 'o';
    return diminutiveStems(noun).map((stem) => stem + vowel);
  });
  const twoGenders = [
    ...[...adjectives, ...words('people and animals')]
      .flatMap(diminutiveStems)
      .map((stem) => `${stem}o`),
    ...[...adjectives, ...words('superlatives')].flatMap(superlatives),
    ...words('irregular adjectives'),
  ];
  return [
    ...[...oneGender, ...words('irregular nouns')].flatMap((noun) => [noun, pluralOf(noun)]),
    ...twoGenders.flatMap((word) => [word, ...adjectiveForms(word)]),
    ...words('fixed'),
  ];
}
