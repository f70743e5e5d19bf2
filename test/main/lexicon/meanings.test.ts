import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { MeaningsPage } from '@main/lexicon/data-format';
import { defineWithLists } from '@main/lexicon/list-meanings';
import { LANGUAGES } from '@shared/languages';
import { INFLECTING } from '../../../scripts/words/english/inflect';
import { readOwnMeanings } from '../../../scripts/words/english/own-meanings';
import { readOwnList } from '../../../scripts/words/english/sources';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { testLexicon } from '../../support/lexicon';
import { dictionaryWith, everyWordOf, list } from './support';

const { define } = testLexicon();
const folder = join(WORDS_DIR, 'en/meanings');
const pages: MeaningsPage[] = readdirSync(folder).map((file) =>
  JSON.parse(gunzipSync(readFileSync(join(folder, file))).toString()),
);
/** Each word's first sense, without the cost of opening a page for each. */
const firstSenses = new Map(
  pages.flatMap(({ words, senses }) =>
    Object.entries(words).map(([word, [first]]) => [word, senses[first!]!] as const),
  ),
);
const defined = new Set(firstSenses.keys());

describe('words of the same cards', () => {
  it.each([
    ['maïs', 'maïs', undefined],
    ['Pâté', 'pâté', undefined],
    ['co\u0302te', 'côte', undefined],
    ['élève', 'élève', 'élève'],
    ['élevé', 'élevé', 'élever'],
    ['eleve', 'élevé', 'élever'],
    ['pàte', 'pâte', 'pâte'],
  ])('%s is looked up as %s', (typed, spelling, base) => {
    const meaning = defineWithLists(testLexicon(), [], typed, LANGUAGES.fr)!;
    expect(meaning.spelling).toBe(spelling);
    expect(meaning.senses[0]?.base).toBe(base);
  });
});

describe('definitions', () => {
  it.each([
    ['geese', 'goose', 'bird'],
    ['running', 'run', 'fast'],
    ['hoped', 'hope', 'want something'],
    ['hopped', 'hop', 'jump'],
    ['happiest', 'happy', 'pleased'],
    ['undertook', 'undertake', 'agree to do a job'],
    ['is', 'is', '“be”'],
    ['been', 'be', 'who, how or where'],
    ['bears', 'bear', 'animal'],
    ['in', 'in', 'all around'],
    ['tiger', 'tiger', 'stripe'],
    ['Café', 'cafe', 'drink'],
    ['dept', 'dept', 'short for department'],
  ])('explains %s by the commonest sense of %s', (word, base, text) => {
    expect(define(word)?.senses[0]).toMatchObject({ base, text: expect.stringContaining(text) });
  });

  it('does not mistake a word for a form of another', () => {
    const basesOf = (word: string) => new Set(define(word)?.senses.map(({ base }) => base));
    for (const word of ['seed', 'owner', 'his']) expect(basesOf(word)).toEqual(new Set([word]));
  });

  it('has nothing for what is not a word', () => {
    for (const text of ['zzxq', '', 'a', '../filter', '__proto__']) expect(define(text)).toBeNull();
  });

  it.each([
    ['polycythaemia', 'polycythemia', 'blood'],
    ['amphorae', 'amphora', 'jar'],
    ['soggily', 'soggily', 'in a way that is soggy'],
    ['hugeness', 'hugeness', 'being huge'],
    ['embellishers', 'embellisher', 'that embellishes'],
    ['unmentioned', 'unmentioned', 'not mentioned'],
    ['recontacted', 'recontact', 'to contact again'],
  ])('explains %s, which WordNet lacks, as %s', (word, base, text) => {
    expect(define(word)?.senses[0]).toMatchObject({ base, text: expect.stringContaining(text) });
  });

  it('names no genus or family in Latin', () => {
    const texts = pages.flatMap((page) => page.senses.map(({ text }) => text));
    expect(texts.filter((text) => /\b(genus|family) [A-Z]|[A-Z]\w+idae\b/.test(text))).toEqual([]);
  });

  it('covers every two-letter word', () => {
    const words = everyWordOf(dictionaryWith().legalWords());
    expect(words.filter((word) => word.length === 2 && !defined.has(word))).toEqual([]);
  });

  it('has no offensive word among all its headwords and texts', () => {
    const texts = pages.flatMap((page) => page.senses.map(({ base, text }) => `${base} ${text}`));
    const used = new Set([
      ...texts
        .join(' ')
        .toLowerCase()
        .match(/[a-z]{2,}/g)!,
      ...defined,
    ]);
    const dictionary = dictionaryWith({ size: 'large' });
    expect([...used].filter((word) => dictionary.verdict(word).status === 'barred')).toEqual([]);
  });

  it('leaves out the rude senses of innocent words', () => {
    for (const word of ['fairy', 'bang', 'tool', 'cow', 'dog', 'tart', 'nut', 'pansy']) {
      const texts = define(word)!.senses.map(({ text }) => text);
      expect(texts.join(), word).not.toMatch(/sex|offensive|woman|penis|testic|effeminate/);
    }
  });
});

describe('the cases of meanings.tsv', () => {
  /** What the first sense says, what some sense says, and what none may say. */
  const cases: Record<string, { first?: RegExp; some?: RegExp[]; never?: RegExp }> = {
    goose: { first: /bird/, never: /pinch|prod/ },
    proposition: { first: /idea/, never: /sex/ },
    dug: { first: /^dig: /, never: /udder/ },
    pants: { first: /trousers|underwear|cloth/, never: /wom[ae]n/ },
    igloo: { first: /snow/, never: /eskimo/i },
    gypsy: { never: /labou?r|work|wander|employ|fortune/ },
    colored: { first: /colou?r/, never: /skin/ },
    jumpers: { some: [/knit|wool/] },
    trainers: { some: [/shoe/] },
    mouse: { some: [/computer/], never: /bruise/ },
    tablet: { some: [/pill|medicine/, /computer/] },
    torch: { some: [/batter/] },
    goods: { first: /sold|sale/ },
    tweeted: { first: /bird/, never: /squeez/ },
    mopping: { first: /clean|wash|wipe/, never: /sad/ },
    barbers: { first: /person|someone/ },
    spells: { first: /letters|magic/ },
    parrots: { first: /bird.*cop/, never: /zygodactyl/ },
    knees: { first: /leg.*bend|bend.*leg/, never: /patella|femur|tibia/ },
    sin: { first: /wrong/ },
    tenge: { first: /money of Kazakhstan/ },
    fiche: { first: /film/ },
  };
  const rows = readFileSync('test/fixtures/cases/meanings.tsv', 'utf8').trim().split(/\r?\n/);

  it.each(rows.slice(1).map((row) => row.split('\t')))('%s: %s', (word) => {
    const { first, some = [], never } = cases[word]!;
    const texts = define(word)?.senses.map(({ base, text }) => `${base}: ${text}`) ?? [];
    if (first) expect(texts[0]).toMatch(first);
    for (const pattern of some) expect(texts.join('\n')).toMatch(pattern);
    if (never) expect(texts.join('\n')).not.toMatch(never);
  });
});

describe('the children’s dictionary', () => {
  const own = readOwnMeanings();
  const childWords = everyWordOf(dictionaryWith().offerableWords('child'));

  it('has a meaning and an example for every base word that a child knows', () => {
    const bases = INFLECTING.flatMap((part) => readOwnList('child').words(`${part}s`));
    const lacking = bases.filter(
      (base) => childWords.includes(base) && !firstSenses.get(base)?.example,
    );
    expect(lacking).toEqual([]);
  });

  it('comes first for all of a child’s words, forms and small words too', () => {
    const isOurs = (word: string) => own.has(firstSenses.get(word)!.base);
    expect(childWords.filter((word) => !isOurs(word))).toEqual([]);
  });

  it('keeps to a child’s words and a short list of defining words', () => {
    const defining = readOwnList('defining').words('words');
    const easy = new Set([...childWords, ...defining, ...readOwnList('defining').words('names')]);
    const hard = [...own.values()].flat().flatMap(({ base, partOfSpeech, text, example = '' }) => {
      if (partOfSpeech === 'abbreviation') return [];
      // Contractions, names within a sentence and words quoted as words are not held to the list.
      const prose = `${text.replace(/“.*?”/g, '')} ${example.charAt(0).toLowerCase()}${example.slice(1)}`;
      const words = prose.replace(/’s\b/g, '').match(/(?<![\p{L}’])[a-z]{2,}(?![\p{L}’])/gu) ?? [];
      return words
        .filter((word) => word !== base && !easy.has(word))
        .map((word) => `${word} (${base})`);
    });
    expect(hard).toEqual([]);
    expect(defining.length).toBeLessThan(200);
  });

  it('fills the word into its example', () => {
    expect(define('igloos')?.senses[0]?.example).toMatch(/\bigloo\b/);
  });
});

describe('what may be offered', () => {
  it.each(['standard', 'large'] as const)('has a meaning, all through %s', (size) => {
    const words = everyWordOf(dictionaryWith({ size }).offerableWords('all'));
    expect(words.length).toBeGreaterThan(90_000);
    expect(words.filter((word) => !defined.has(word))).toEqual([]);
  });

  it('is nearly all of the Everyday dictionary', () => {
    const words = everyWordOf(dictionaryWith({ size: 'everyday' }).legalWords());
    expect(words.filter((word) => defined.has(word)).length / words.length).toBeGreaterThan(0.98);
  });

  it('takes in a word with no meaning only from the host’s list', () => {
    const plain = dictionaryWith();
    expect([plain.verdict('novelle').status, define('novelle')]).toEqual(['listed', null]);
    expect(['stoat', 'novelle', 'idiot', 'zzxq'].filter(plain.isOfferable)).toEqual(['stoat']);

    const hosts = dictionaryWith({}, [list('add', 'novelle zzxq')]);
    expect(['novelle', 'zzxq'].every(hosts.isOfferable)).toBe(true);
    expect(hosts.offerableWords('all').spelledFrom('novelle', 7)).toContain('novelle');
  });
});
