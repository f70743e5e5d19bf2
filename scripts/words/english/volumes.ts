import { type Exclusion, EXCLUSIONS, TAG, type VolumeName } from '@main/lexicon/data-format';
import { VOCABULARIES, type Vocabulary } from '@main/lexicon/types';
import { delicateWords, isOffensive } from './decency';
import { INFLECTING, inflectList, withForms } from './inflect';
import { readLargeList, readOwnList, readScowl, type ScowlEntry } from './sources';
import type { WordNet } from './wordnet';

/** Each volume's words in order, with their `TAG` bits. */
export type Volumes = Record<VolumeName, Map<string, number>>;

const LARGEST_CHILD_SIZE = 55;
const LARGEST_EVERYDAY_SIZE = 20;
const LARGEST_COMMON_SIZE = 40;

const additions = readOwnList('additions');
const commonness = readOwnList('commonness');
const removals = readOwnList('removals');
const variants = readOwnList('variants');

export function chooseWords(wordNet: WordNet): Volumes {
  const scowl = readScowl();
  const large = new Set(readLargeList());
  const abbreviations = new Set(readOwnList('abbreviations').entries('abbreviations').keys());
  const { us, uk } = spellings(scowl);
  const child = new Set(inflectList(readOwnList('child'), INFLECTING));

  const removed = new Set([...EXCLUSIONS, 'not words'].flatMap((why) => removals.words(why)));
  const largeOnly = new Set(commonness.words('large'));
  const standard = new Set(
    [...us, ...uk, ...abbreviations].filter((word) => !removed.has(word) && !largeOnly.has(word)),
  );
  // The large list keeps many a name for some forgotten meaning. Short ones were judged one by one.
  const isName = (word: string): boolean =>
    word.length > 3 && [word, word.replace(/s$/, '')].some((each) => wordNet.individuals.has(each));
  const extra = [...new Set([...large, ...largeOnly])].filter(
    (word) => !standard.has(word) && !removed.has(word) && !isName(word),
  );

  const vocabularyOf = ranking(
    scowl,
    child,
    new Set([
      ...['everyday', 'everyday us', 'everyday uk'].flatMap(additions.words),
      ...abbreviations,
    ]),
  );
  const delicate = delicateWords(wordNet, child);
  function tagsOf(word: string): number {
    return (
      VOCABULARIES.indexOf(standard.has(word) ? vocabularyOf(word) : 'all') |
      (us.has(word) && !uk.has(word) ? TAG.usOnly : 0) |
      (uk.has(word) && !us.has(word) ? TAG.ukOnly : 0) |
      (abbreviations.has(word) ? TAG.abbreviation : 0) |
      (isOffensive(word) ? TAG.offensive : 0) |
      (delicate.has(word) ? TAG.delicate : 0)
    );
  }
  const tagged = (words: Iterable<string>): Map<string, number> =>
    new Map([...words].sort().map((word) => [word, tagsOf(word)]));
  return { standard: tagged(standard), extra: tagged(extra) };
}

/** The words that each country writes. Most are in both. */
function spellings(scowl: Map<string, ScowlEntry>): Record<'us' | 'uk', Set<string>> {
  // An addition that SCOWL has is there only to be ranked higher, and keeps its country.
  const shared = ['everyday', 'standard']
    .flatMap(additions.words)
    .filter((word) => !scowl.has(word));
  const writtenIn = (dialect: 'us' | 'uk'): Set<string> =>
    new Set([
      ...[...scowl.keys()].filter((word) => scowl.get(word)?.[dialect]),
      ...variants.words(dialect),
      ...shared,
      ...[`everyday ${dialect}`, `standard ${dialect}`].flatMap(additions.words),
    ]);
  return { us: writtenIn('us'), uk: writtenIn('uk') };
}

function ranking(
  scowl: Map<string, ScowlEntry>,
  child: Set<string>,
  addedAsCommon: Set<string>,
): (word: string) => Vocabulary {
  const everyday = new Set(withForms(commonness.words('everyday')));
  const uncommon = new Set(withForms(commonness.words('uncommon')));
  const rare = new Set(commonness.words('rare'));
  return (word) => {
    const size = scowl.get(word)?.size ?? Infinity;
    // The spelling rules also give rarities, such as "potatos" beside "potatoes".
    if (child.has(word) && (size <= LARGEST_CHILD_SIZE || addedAsCommon.has(word))) return 'child';
    if (rare.has(word)) return 'all';
    if (size <= LARGEST_EVERYDAY_SIZE) return uncommon.has(word) ? 'common' : 'everyday';
    if (size <= LARGEST_COMMON_SIZE) return everyday.has(word) ? 'everyday' : 'common';
    return addedAsCommon.has(word) ? 'common' : 'all';
  };
}

/** The words whose absence has a reason worth telling, in order. */
export function excludedWords(why: Exclusion, volumes: Volumes, wordNet: WordNet): string[] {
  const words = new Set([...removals.words(why), ...(why === 'name' ? wordNet.individuals : [])]);
  return [...words].filter((word) => !volumes.standard.has(word)).sort();
}
