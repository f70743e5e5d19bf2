import { cuss } from 'cuss';
import type { FilterLists } from '@main/lexicon/data-format';
import { familyFilter } from '@main/lexicon/family-filter';
import { LANGUAGES } from '@shared/languages';
import { nameLists } from '../own-lists';
import { formsOf, inflectList } from './inflect';
import { readOwnList } from './sources';
import type { Sense, WordNet } from './wordnet';

const LIKELY_PROFANITY = 2;

const INSULTING =
  /(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|abusive) (\w+ )?(term|name|word|slang)|\bslur\)|term of (abuse|disparagement|contempt)|\((offensive|derogatory|obscene|vulgar|pejorative)|(used|considered) (\w+ )?(offensive|disparaging|derogator)/;
const ADULT =
  /\b(sexual|homosexual|sexy|sex (act|organ|appeal|partner)|ha(ve|s|ving) sex|intercourse|copulat|coitus|orgasm|genital|penis|vagina|vulva|testicle|erotic|prostitut|masturbat|pornograph|promiscu|lewd|lascivious|lecher|brothel|semen\b|street names?|marijuana|heroin\b|cocaine)/;
/** Sex that WordNet speaks of in a roundabout way, and the parts of the body that get a snigger. */
const SUGGESTIVE =
  /\b((suggest|exchange|had|extramarital|for|oral|anal|casual) sex\b|sex[- ](appeal|change|object)|adulter(y|er|ess|ous)|fornicat|seduc|amorous|unchaste|virginity|cohabit|buttock|breasts|breast or teat|big bosom|striptease|sodom|voluptuous|aphrodisiac|sensual (desire|pleasure)|illicit(ly)? (drug|love)|(loose|immoral|kept|wanton|disreputable) wom[ae]n)/;
/** Sorts people by race, or speaks of a people, a sex or a disability as no one now should. */
const PREJUDICED =
  /\b(eskimos?\b|g[iy]ps(y|ies)\b|orientals\b|half-(breed|caste)|melanin pigments|racial group having|(black|white|yellow|colored|caucasoid|mongoloid) races?\b|(dark|light)-skinned (race|people)|(a|by|of) savages?( who|$)|(uncivilized|primitive) (people|tribe|person)|(mental|mentally) (retard|defici|subnormal)|^retardation|subnormal intelligence|moron|effemina|unmanly|womanish|dismissive term|(befitting|unbecoming( in| to)?) a (wo)?man|a (girl|woman) who (behaves|talks)|demanded by employment)/i;
const UNKIND =
  /\b(stupid|fool|foolish|unattractive|ugly|unpleasant|despicable|contemptible|effeminate|fat|obese|subnormal|reprehensible|worthless|spiteful|seductive|attractive)\b/;

const ownList = readOwnList('offensive');

const VOWEL_ENDINGS = 'ed er ers ery ey ie ier ies iest ily iness ing ish ism isms y'.split(' ');
const CONSONANT_ENDINGS = 'dom doms hood less like ness'.split(' ');

/** What could be made from a word, whether or not any dictionary has it. */
function derivedFrom(base: string): string[] {
  const doubles = /[^aeiou][aeiou][^aeiouwxy]$/.test(base);
  const stems = [base.replace(/e$/, ''), ...(doubles ? [base + base.slice(-1)] : [])];
  return [
    ...stems.flatMap((stem) => VOWEL_ENDINGS.map((ending) => stem + ending)),
    ...CONSONANT_ENDINGS.map((ending) => base + ending),
  ];
}

const underived = new Set(ownList.words('underived'));
const derived = ['nouns', 'verbs']
  .flatMap(ownList.words)
  .filter((base) => !underived.has(base))
  .flatMap(derivedFrom);

const taunts = ownList
  .words('taunts')
  .flatMap((start) => ownList.words('taunted').map((end) => start + end));

export const filterLists: FilterLists = {
  words: [...new Set([...inflectList(ownList, ['noun', 'verb']), ...derived, ...taunts])],
  roots: ownList.words('roots'),
  partners: ownList.words('partners'),
  innocent: ownList.words('innocent'),
  names: nameLists(LANGUAGES.en),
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

/** Unfit to show, though the word that it explains may be harmless. */
function isBadlyPut({ text }: Sense): boolean {
  if (SUGGESTIVE.test(text) || PREJUDICED.test(text)) return true;
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).some(isOffensive);
}

/** The senses of one word that a child may be shown. */
export function decentSenses(senses: Sense[]): Sense[] {
  const decent = senses.filter((sense) => !isRude(sense) && !isBadlyPut(sense));
  // To call a person a dog or a lump is name-calling, which no one needs to be taught.
  const isAnimal = decent.some(({ topic }) => topic === 'animal');
  const kind = decent.filter(
    ({ topic, uses, text }) => topic !== 'person' || !(UNKIND.test(text) || (isAnimal && uses < 3)),
  );
  return kind.some(({ partOfSpeech }) => partOfSpeech === 'noun') ? kind : decent;
}

/** Words that may be played, but that the app never suggests. */
export function delicateWords(wordNet: WordNet, child: Set<string>): Pick<Set<string>, 'has'> {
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
  const listed = new Set([...rated, ...related.filter((word) => !child.has(word))]);
  const root = new RegExp(ownList.words('delicate roots').join('|'));
  return { has: (word) => listed.has(word) || root.test(word) };
}
