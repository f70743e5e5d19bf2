import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { MeaningsPage } from '@main/lexicon/data-format';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { testLexicon } from '../../support/lexicon';
import { dictionaryWith, everyWordOf } from './support';

const { define } = testLexicon();
const folder = join(WORDS_DIR, 'meanings');
const pages: MeaningsPage[] = readdirSync(folder).map((file) =>
  JSON.parse(gunzipSync(readFileSync(join(folder, file))).toString()),
);
const defined = new Set(pages.flatMap((page) => Object.keys(page.words)));

describe('definitions', () => {
  it.each([
    ['geese', 'goose', 'bird'],
    ['running', 'run', 'fast'],
    ['hoped', 'hope', 'wish'],
    ['hopped', 'hop', 'jump'],
    ['happiest', 'happy', 'joy'],
    ['undertook', 'undertake', 'enter upon'],
    ['is', 'be', 'exist'],
    ['are', 'be', 'exist'],
    ['bears', 'bear', 'animal'],
    ['in', 'in', 'inside'],
    ['tiger', 'tiger', 'stripe'],
    ['Café', 'cafe', 'restaurant'],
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

  it.each(['child', 'everyday'] as const)('covers 99%% of the %s vocabulary', (vocabulary) => {
    const words = everyWordOf(dictionaryWith().offerableWords(vocabulary));
    expect(words.filter((word) => defined.has(word)).length / words.length).toBeGreaterThan(0.99);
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
