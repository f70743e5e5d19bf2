import { cuss } from 'cuss';
import type { FilterLists } from '@main/lexicon/data-format';
import { familyFilter } from '@main/lexicon/family-filter';
import { formsOf, inflectList } from './inflect';
import { readOwnList } from './sources';
import type { Sense, WordNet } from './wordnet';

const LIKELY_PROFANITY = 2;

const INSULTING =
  /(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|abusive) (\w+ )?(term|name|word|slang)|\bslur\)|term of (abuse|disparagement|contempt)|\((offensive|derogatory|obscene|vulgar|pejorative)|(used|considered) (\w+ )?(offensive|disparaging|derogator)/;
const ADULT =
  /\b(sexual|homosexual|sexy|sex (act|organ|appeal|partner)|ha(ve|s|ving) sex|intercourse|copulat|coitus|orgasm|genital|penis|vagina|vulva|testicle|erotic|prostitut|masturbat|pornograph|promiscu|lewd|lascivious|lecher|brothel|semen\b|street names?|marijuana|heroin\b|cocaine)/;
const UNKIND =
  /\b(stupid|fool|foolish|unattractive|ugly|unpleasant|despicable|contemptible|effeminate|fat|obese|subnormal|reprehensible|worthless|spiteful|seductive|attractive)\b/;

const ownList = readOwnList('offensive');

export const filterLists: FilterLists = {
  words: [...new Set(inflectList(ownList, ['noun', 'verb']))],
  roots: ownList.words('roots'),
  partners: ownList.words('partners'),
  innocent: ownList.words('innocent'),
};

const filter = familyFilter(filterLists);
const judged = new Map<string, boolean>();

/** Remembers its answers, since the definitions ask about the same words again and again. */
export function isOffensive(word: string): boolean {
  const offensive = judged.get(word) ?? filter.isOffensive(word);
  judged.set(word, offensive);
  return offensive;
}

function isRude({ abusive, text }: Sense): boolean {
  return abusive || INSULTING.test(text) || ADULT.test(text);
}

function quotesOffence({ text }: Sense): boolean {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).some(isOffensive);
}

/** The senses of one word that a child may be shown. */
export function decentSenses(senses: Sense[]): Sense[] {
  const decent = senses.filter((sense) => !isRude(sense) && !quotesOffence(sense));
  // To call a person a dog or a lump is name-calling, which no one needs to be taught.
  const isAnimal = decent.some(({ topic }) => topic === 'animal');
  const kind = decent.filter(
    ({ topic, uses, text }) => topic !== 'person' || !(UNKIND.test(text) || (isAnimal && uses < 3)),
  );
  return kind.some(({ partOfSpeech }) => partOfSpeech === 'noun') ? kind : decent;
}

/** Words that may be played, but that the app never suggests. */
export function delicateWords(wordNet: WordNet, child: Set<string>): Set<string> {
  const rated = Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANITY);
  const rudeInMeaning = [...wordNet.senses]
    .filter(([, senses]) => senses.every(isRude))
    .map(([word]) => word);
  const isVerb = (word: string): boolean | undefined =>
    wordNet.senses.get(word)?.some(({ partOfSpeech }) => partOfSpeech === 'verb');
  const related = [...ownList.words('delicate'), ...rated, ...rudeInMeaning].flatMap((word) => [
    word,
    ...formsOf(word, 'noun'),
    ...(isVerb(word) ? formsOf(word, 'verb') : []),
  ]);
  return new Set([...rated, ...related.filter((word) => !child.has(word))]);
}
