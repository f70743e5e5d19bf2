import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openLexicon } from '@main/lexicon';
import { VOCABULARIES } from '@main/lexicon/types';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { message } from '@shared/i18n';
import { formsOf } from '../../../scripts/words/english/inflect';
import { readOwnList } from '../../../scripts/words/english/sources';
import { scanWords } from '../../support/plain-scan';
import { dictionaryWith, everyWordOf, list, listedOf } from './support';

const standard = dictionaryWith();
const large = dictionaryWith({ size: 'large' });

describe('the shipped dictionaries', () => {
  it('reads nothing until a word is asked about', () => {
    const dictionary = openLexicon('no-such-folder').dictionary(
      presetRules('wordspiel').dictionary,
    );
    expect(() => dictionary.verdict('cat')).toThrow(/ENOENT/);
  });

  it('has over 100,000 words by default, fewer in Everyday and more in Large', () => {
    const sizeOf = (size: 'everyday' | 'standard' | 'large') =>
      everyWordOf(dictionaryWith({ size }).legalWords()).length;
    expect(sizeOf('standard')).toBeGreaterThan(100_000);
    expect(sizeOf('large')).toBeGreaterThan(250_000);
    const words = 'zoo selfie aglet zax';
    expect(listedOf(words, dictionaryWith({ size: 'everyday' }))).toBe('zoo selfie');
    expect(listedOf(words, standard)).toBe('zoo selfie aglet');
    expect(listedOf(words, large)).toBe(words);
  });

  it('takes US and UK spellings together, or either alone', () => {
    const words = 'color colour gray grey maths';
    expect(listedOf(words)).toBe(words);
    expect(listedOf('color colour maths', dictionaryWith({ spelling: 'us' }))).toBe('color');
    expect(listedOf(words, dictionaryWith({ spelling: 'uk' }))).toBe('colour grey maths');
  });

  it('has exactly these two-letter words, abbreviations apart', () => {
    const words = everyWordOf(dictionaryWith({ abbreviations: false }).legalWords());
    expect(words.filter((word) => word.length === 2).join(' ')).toBe(
      'ab ad ah am an as at aw ax be bi by do ed eh em en er ew ex fa go ha he hi hm ho id if in ' +
        'is it ka ki la lo ma me mi mm mo mu my no nu of oh oi ok om on op or ow ox oy pa pi qi ' +
        're sh so ta ti to uh um up us we xi ya ye yo',
    );
  });

  it('has no acronym, contraction, name or symbol, even in Large', () => {
    const words =
      'ufo vip asap dont hes eric canada london english monday sam ca cs lx mb ks kw ing';
    expect(listedOf(words, large)).toBe('');
  });

  it('keeps a word that is also an abbreviation when those are off', () => {
    expect(listedOf('ave dept st apt vet', dictionaryWith({ abbreviations: false }))).toBe(
      'apt vet',
    );
  });

  it('ignores case, accents and stray spaces', () => {
    for (const text of ['CAFÉ', ' cafe\u0301 ', 'Naïve']) {
      expect(standard.verdict(text)).toEqual({ status: 'listed' });
    }
  });

  it.each([
    ['zzxq', {}, 'unlisted', message('verdict.unknown', { word: 'ZZXQ' })],
    ['london', {}, 'unlisted', message('verdict.name', { word: 'LONDON' })],
    ['dont', {}, 'unlisted', message('verdict.contraction', { word: 'DONT' })],
    ['nasa', {}, 'unlisted', message('verdict.acronym', { word: 'NASA' })],
    ['ca', {}, 'unlisted', message('verdict.shortenedName', { word: 'CA' })],
    [
      'dept',
      { abbreviations: false },
      'unlisted',
      message('verdict.abbreviation', { word: 'DEPT' }),
    ],
    ['color', { spelling: 'uk' }, 'unlisted', message('verdict.usSpelling', { word: 'COLOR' })],
    ['colour', { spelling: 'us' }, 'unlisted', message('verdict.ukSpelling', { word: 'COLOUR' })],
    ['aglet', { size: 'everyday' }, 'unlisted', message('verdict.notEveryday', { word: 'AGLET' })],
    ['a', {}, 'barred', message('verdict.tooShort', { word: 'A', letters: 2 })],
    [
      'cat',
      { shortestWord: 4 },
      'barred',
      message('verdict.tooShort', { word: 'CAT', letters: 4 }),
    ],
    ['don’t', {}, 'barred', message('verdict.apostrophe')],
    ['part-time', {}, 'barred', message('verdict.hyphen')],
    ['ice cream', {}, 'barred', message('verdict.severalWords')],
    ['кот', {}, 'barred', message('verdict.notLetters')],
    ['', {}, 'barred', message('verdict.empty')],
    ['a'.repeat(65), {}, 'barred', message('verdict.tooLong', { letters: 64 })],
  ] as const)('says why not "%s"', (word, choice, status, why) => {
    expect(dictionaryWith(choice).verdict(word)).toMatchObject({ status, why });
  });
});

describe('fair words', () => {
  const everyday = dictionaryWith({ size: 'everyday' });

  it('lists every word of more-verdicts.tsv', () => {
    const cases = readFileSync('test/fixtures/cases/more-verdicts.tsv', 'utf8')
      .trim()
      .split(/\r?\n/);
    const words = cases.map((line) => line.replace(/\tok$/, '')).join(' ');
    expect(cases.length).toBeGreaterThan(30);
    expect(listedOf(words)).toBe(words);
  });

  it.each([
    ['second spellings', 'racquet caldron dietician gramme mahjong'],
    ['irregular forms', 'mown sawn throve foci syllabi hippopotami'],
    ['regular forms', 'volcanos pranked hiccupped hovercrafts sparklier'],
    ['clippings', 'intel merch vocab prelim techs croc'],
    ['compounds of today', 'seatbelt clickbait waterslide skatepark videogame'],
  ])('lists %s', (_kind, words) => {
    expect(listedOf(words)).toBe(words);
  });

  it('leaves out the spellings that a teacher would mark wrong', () => {
    expect(listedOf('nite altho heros calfs deers tieing surprize accidently')).toBe('');
    expect(listedOf('symmetricly analyticalally transitted', large)).toBe('');
  });

  it('gives a second spelling to the countries that write it', () => {
    const words = 'gramme unspoilt minibeast leaped meow dwarves rainforest';
    expect(listedOf(words, dictionaryWith({ spelling: 'uk' }))).toBe(words);
    expect(listedOf('gramme minibeast omelette dwarves', dictionaryWith({ spelling: 'us' }))).toBe(
      'omelette dwarves',
    );
  });

  it('ranks a form with its word, and an odd spelling as rare', () => {
    expect(standard.vocabularyOf('raccoons')).toBe(standard.vocabularyOf('raccoon'));
    expect(listedOf('raccoons racoons rainforest leant caldron', everyday)).toBe(
      'raccoons rainforest leant',
    );
  });

  it('keeps forms that nobody uses out of Everyday', () => {
    expect(listedOf('sades sangs sames chiefer dearths bewared vasts', everyday)).toBe('');
  });

  it('has the plural of every noun and the forms of every verb that a child knows', () => {
    const child = readOwnList('child');
    const hasOneOf = (forms: string[]) => listedOf(forms.join(' ')) !== '';
    const lacking = child.words('verbs').filter((verb) => {
      const forms = formsOf(verb, 'verb');
      return ![/s$/, /ing$/].every((ending) => hasOneOf(forms.filter((form) => ending.test(form))));
    });
    expect(lacking).toEqual([]);
    expect(child.words('nouns').filter((noun) => !hasOneOf(formsOf(noun, 'noun')))).toEqual([]);
  });
});

describe('vocabularies', () => {
  it.each([
    ['child', 'cat geese running happiest bee zoo went'],
    ['everyday', 'vacuum tax ambitious meantime'],
    ['common', 'arbitrary syntax thou dept'],
    ['all', 'aglet qi zzxq'],
  ])('%s has %s', (vocabulary, words) => {
    for (const word of words.split(' ')) expect(standard.vocabularyOf(word), word).toBe(vocabulary);
  });

  it('offers each vocabulary with those before it', () => {
    const offered = VOCABULARIES.map((name) => everyWordOf(standard.offerableWords(name)));
    offered.forEach((words, position) => {
      const found = new Set(words.map(standard.vocabularyOf));
      expect(found).toEqual(new Set(VOCABULARIES.slice(0, position + 1)));
    });
  });
});

describe('the host’s lists', () => {
  it('adds words, and bans them with no appeal', () => {
    const own = dictionaryWith({}, [list('add', 'zorp blick'), list('ban', 'cat blick')]);
    expect(listedOf('zorp blick cat dog', own)).toBe('zorp dog');
    expect(own.verdict('cat')).toMatchObject({
      status: 'barred',
      why: message('verdict.banned', { word: 'CAT' }),
    });
  });

  it('replaces the dictionary', () => {
    const own = dictionaryWith({}, [list('replace', 'chat chien'), list('add', 'oiseau')]);
    expect(everyWordOf(own.legalWords())).toEqual(['chat', 'chien', 'oiseau']);
    expect(own.verdict('dog').status).toBe('unlisted');
  });

  it('searches the whole of a long list, whatever its order and repeats', () => {
    const spelt = (n: number) =>
      `zq${[...String(n)].map((digit) => 'abcdefghij'[+digit]).join('')}`;
    const words = [...range(120_000).map(spelt), 'zqa'];
    const own = dictionaryWith({}, [{ ...list('replace', ''), words }]);
    expect(listedOf('zqa zqbbjjjj zqbcaaaa', own)).toBe('zqa zqbbjjjj');
    expect(own.legalWords().extending('zq', 'a')).toEqual(['zqa']);
    expect(own.legalWords().spelledFrom('zqbbjjjj', 8)).toEqual(['zqbbjjjj']);
  });

  it('puts a spelling list’s words in every vocabulary', () => {
    const own = dictionaryWith({}, [list('add', 'aglet', true), list('add', 'telga')]);
    expect(own.offerableWords('child').spelledFrom('aglet', 5)).toEqual(['aglet']);
    expect([own.isFavoured('aglet'), own.isFavoured('telga')]).toEqual([true, false]);
  });

  it('finds in any dictionary just what a plain scan of its verdicts finds, once each', () => {
    const shipped = everyWordOf(
      dictionaryWith({ size: 'large', familyFilter: false }).legalWords(),
    );
    const letters = 'aeorstc';
    const candidates = [...scanWords(shipped).spelledFrom(letters.repeat(2), 2), 'tsc', 'aeo'];
    const hand = fc.string({ unit: fc.constantFrom(...letters), maxLength: 9, size: 'max' });
    const choice = fc.record({
      size: fc.constantFrom('everyday', 'standard', 'large'),
      spelling: fc.constantFrom('us', 'uk', 'both'),
      abbreviations: fc.boolean(),
      familyFilter: fc.boolean(),
      shortestWord: fc.integer({ min: 2, max: 4 }),
    });
    const someWords = fc.shuffledSubarray('at cat tsc aeo arse rose st'.split(' '), {
      minLength: 1,
    });
    const use = fc.constantFrom('add', 'ban', 'replace');
    const lists = fc.array(fc.tuple(use, someWords), { maxLength: 3 });

    const agrees = fc.property(choice, lists, hand, (changes, own, cards) => {
      fc.pre(![...letters].some((letter) => cards.split(letter).length > 3));
      const hostLists = own.map(([use, words]) => list(use, words.join(' ')));
      const dictionary = dictionaryWith(changes, hostLists);
      const expected = scanWords(candidates)
        .spelledFrom(cards, 2)
        .filter((word) => dictionary.verdict(word).status === 'listed');
      expect(dictionary.legalWords().spelledFrom(cards, 2).sort()).toEqual(expected.sort());
    });
    fc.assert(agrees, { seed: 3, numRuns: 200 });
  });
});
