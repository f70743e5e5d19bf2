import { cuss } from 'cuss';
import type { FilterLists } from '@main/lexicon/data-format';
import { familyFilter } from '@main/lexicon/family-filter';
import { inflectList, withForms } from './inflect';
import { readOwnList } from './own-lists';
import type { Sense, WordNet } from './wordnet';

const LIKELY_PROFANITY = 2;

const INSULTING =
  /(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|abusive) (\w+ )?(term|name|word|slang)|\bslur\)|term of (abuse|disparagement|contempt)|\((offensive|derogatory|obscene|vulgar|pejorative)|(used|considered) (\w+ )?(offensive|disparaging|derogator)/;
const ADULT =
  /\b(sexual|homosexual|sexy|sex (act|organ|appeal|partner)|ha(ve|s|ving) sex|intercourse|copulat|coitus|orgasm|genital|penis|vagina|vulva|testicle|erotic|prostitut|masturbat|pornograph|promiscu|lewd|lascivious|lecher|brothel|semen\b|street names?|marijuana|heroin\b|cocaine)/;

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

/** Whether a child may be shown this sense. */
export function isDecent(sense: Sense): boolean {
  return (
    !isRude(sense) &&
    !sense.text
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.some(isOffensive)
  );
}

/** Words that may be played, but that the app never suggests. */
export function delicateWords(wordNet: WordNet): Set<string> {
  const rated = Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANITY);
  const rudeInMeaning = [...wordNet.senses]
    .filter(([, senses]) => senses.every(isRude))
    .map(([word]) => word);
  return new Set(withForms([...ownList.words('delicate'), ...rated, ...rudeInMeaning]));
}
