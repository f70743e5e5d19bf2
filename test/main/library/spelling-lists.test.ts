import { describe, expect, it } from 'vitest';
import { presetRules } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { clueFor, wordsIn } from '@shared/languages/clue';
import {
  COUNTRIES,
  type Country,
  countryFor,
  readyMadeId,
  SCHOOL_YEARS,
} from '@shared/library/ready-made';
import { range } from '@shared/lists';
import { openHostData } from '@main/host/host-data';
import { TAG } from '@main/lexicon/data-format';
import { clueOf, spellingWordOf } from '@main/lexicon/spelling-list';
import { VOCABULARIES } from '@main/lexicon/types';
import { openWordData } from '@main/lexicon/word-data';
import { findSpellingList } from '@main/library/spelling-lists';
import { addWordList } from '@main/storage/word-lists';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { testDatabase } from '../../support/database';
import { testLexicon } from '../../support/lexicon';
import { valueOf } from '../../support/outcomes';
import { CURRICULUM, DOLCH, DOLCH_NOUNS, FRY } from '../../support/spelling-sources';

const lexicon = testLexicon();
const data = openWordData(WORDS_DIR);
const tagsOf = (word: string) => data.standard().tags[data.standard().words.rowOf(word)] ?? 0;
const asked = (spelling: string) => spellingWordOf(spelling.toLowerCase(), { spelling }, lexicon);

const weeksIn = (country: Country, years = SCHOOL_YEARS) =>
  years.flatMap((year) => lexicon.schemeWeeks(country, year));
const spellingsIn = (country: Country, years?: number[]) => [
  ...new Set(weeksIn(country, years).flatMap(({ spellings }) => spellings)),
];

const IN_US: Record<string, string> = {
  centre: 'center',
  criticise: 'criticize',
  favourite: 'favorite',
  marvellous: 'marvelous',
  neighbour: 'neighbor',
  programme: 'program',
  recognise: 'recognize',
};

describe.each(COUNTRIES)('the ready-made lists in %s spelling', (country) => {
  it('have 36 weeks a year, each of 8 to 11 different words', () => {
    for (const year of SCHOOL_YEARS) expect(weeksIn(country, [year])).toHaveLength(36);
    const odd = weeksIn(country).filter(({ spellings }) => {
      const { size } = new Set(spellings.map((spelling) => spelling.toLowerCase()));
      return size !== spellings.length || size < 8 || size > 11;
    });
    expect(odd).toEqual([]);
  });

  it.each([
    ['Year 1’s exception words', CURRICULUM.year1, 45, [1]],
    ['Year 2’s exception words', CURRICULUM.year2, 64, [2]],
    ['the statutory words of Years 3 and 4', CURRICULUM.years3And4, 109, [3, 4]],
    ['the statutory words of Years 5 and 6', CURRICULUM.years5And6, 104, [5, 6]],
    ['Dolch’s sight words', DOLCH, 220, [1, 2]],
    ['Dolch’s nouns', DOLCH_NOUNS, 96, [1, 2]],
    ['Fry’s first hundred', FRY, 100, [1, 2]],
  ])('cover %s in their years', (_name, source, count, years) => {
    const covered = new Set(spellingsIn(country, years));
    const wanted = source.map((word) => (country === 'us' ? (IN_US[word] ?? word) : word));
    expect(new Set(wanted).size).toBe(count);
    expect(wanted.filter((word) => !covered.has(word))).toEqual([]);
  });

  it('give each word a sentence that uses it, and a clue with one blank that hides it', () => {
    const faulty = spellingsIn(country)
      .map(asked)
      .filter((each) => {
        const clue = clueFor(each);
        const sentence = each.sentence?.replaceAll('’', "'").toLowerCase() ?? '';
        return (
          !sentence.includes(each.word) ||
          sentence.startsWith(`${each.word}:`) ||
          clue.around.length !== 2 ||
          clue.around.join('').includes('…') ||
          wordsIn(clue).some((seen) => seen.toLowerCase() === each.word)
        );
      });
    expect(faulty).toEqual([]);
  });

  it('have none of the other country’s spellings, even in a sentence', () => {
    const foreign = country === 'uk' ? TAG.usOnly : TAG.ukOnly;
    const faulty = spellingsIn(country).flatMap((spelling) => {
      const { sentence } = asked(spelling);
      const words = sentence?.toLowerCase().split(/\P{L}+/u) ?? [];
      return words.filter((word) => tagsOf(word) & foreign).map((word) => `${word}: ${sentence}`);
    });
    expect(faulty).toEqual([]);
  });

  it('have only real words that the family filter passes', () => {
    const dictionary = lexicon.dictionary(presetRules('wordspiel').dictionary);
    const plain = spellingsIn(country).filter((spelling) => /^[a-z]{2,}$/.test(spelling));
    expect(plain.filter((word) => dictionary.verdict(word).status !== 'listed')).toEqual([]);
    const filtered = spellingsIn(country).filter((each) =>
      data.filter().isOffensive(each.toLowerCase()),
    );
    expect(filtered).toEqual([]);
  });

  it('are each found by id, with no word left out', () => {
    const sources = { database: testDatabase(), lexicon };
    for (const year of SCHOOL_YEARS) {
      for (const at of range(36)) {
        const list = valueOf(
          findSpellingList(sources, readyMadeId({ country, year, week: at + 1 })),
        );
        expect(list.words.map(({ spelling }) => spelling).sort()).toEqual(
          lexicon.schemeWeeks(country, year)[at]?.spellings.toSorted(),
        );
      }
    }
  });
});

describe('a spelling list by id', () => {
  it('may be the host’s own, and is refused beyond the scheme', () => {
    const sources = { database: testDatabase(), lexicon };
    const details = { name: 'Mine', use: 'add', favoured: true } as const;
    const { id } = valueOf(addWordList(sources.database, details, ['cat']));
    expect(valueOf(findSpellingList(sources, id)).name).toBe('Mine');
    for (const id of ['ready:uk:7:1', 'ready:uk:1:37', 'ready:uk:1:0', 'ready:fr:1:1']) {
      expect(findSpellingList(sources, id)).toMatchObject({ why: { code: 'storage.listGone' } });
    }
  });

  it('serves a family’s table when it is ready-made', () => {
    const host = openHostData({ dataDir: '', database: testDatabase(), lexicon }, 'lan');
    const ids = ['ready:us:4:22'];
    expect(host.spellingWords(ids, DEFAULT_LANGUAGE).map(({ word }) => word)).toContain('color');
    expect(host.readyMadeLists([...ids, 'voted'])).toMatchObject([{ id: ids[0], wordCount: 10 }]);
    expect(host.printOf('ready:us:4:22').ok).toBe(true);
  });
});

describe('a word that its list gives no sentence', () => {
  it('has one of ours in every form, if a child knows it', () => {
    const { words, tags } = data.standard();
    const childs = range(words.size)
      .filter((row) => VOCABULARIES[(tags[row] ?? 0) & TAG.vocabulary] === 'child')
      .map((row) => words.at(row));
    const lacking = childs.filter((word) => {
      const { sentence } = asked(word);
      return !sentence || sentence.startsWith(`${word}:`);
    });
    expect(childs.length).toBeGreaterThan(5000);
    expect(lacking).toEqual([]);
  });

  it('is told from its twin by a capital, and may have an apostrophe', () => {
    expect(asked('March').sentence).toContain('March');
    expect(asked('march').sentence).not.toContain(' March');
    expect(asked('february').sentence).toContain('February');
    expect(clueOf({ word: "can't" }, lexicon, DEFAULT_LANGUAGE)).toBe('I ___ reach the top shelf.');
  });
});

it.each([
  ['en-US', 'us'],
  ['es-Latn-US', 'us'],
  ['en-GB', 'uk'],
  ['en-AU', 'uk'],
  ['as', 'uk'],
])('a device in %s starts with %s spelling', (tag, country) => {
  expect(countryFor(tag)).toBe(country);
});
