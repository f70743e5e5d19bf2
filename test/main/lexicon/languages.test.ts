import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { playTournament } from '@main/bots/simulation';
import { newDeck } from '@main/engine/deck';
import { randomFromSeed } from '@main/engine/random';
import { engineFor } from '@main/games';
import { openLexicon } from '@main/lexicon';
import { openWordData } from '@main/lexicon/word-data';
import { lettersOf } from '@shared/games/cards';
import { GAME_IDS } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGE_IDS, LANGUAGES } from '@shared/languages';
import { range } from '@shared/lists';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { testLexicon } from '../../support/lexicon';
import { scanWords } from '../../support/plain-scan';

vi.mock('node:fs', { spy: true });

it('folds and orders words by their language', () => {
  const { en, es, fr } = LANGUAGES;
  expect([en, es, fr].map(({ fold }) => fold(' ÑandÚ '))).toEqual(['nandu', 'ñandu', 'nandu']);
  expect(['Cœur', 'garçon', 'Noe\u0308l'].map(fr.fold)).toEqual(['coeur', 'garcon', 'noel']);
  expect(['oso', 'ñu', 'nube', 'nu'].sort(es.compare)).toEqual(['nu', 'nube', 'ñu', 'oso']);
});

describe.each(LANGUAGE_IDS)('the fast search in %s', (language) => {
  it.each(GAME_IDS)('finds in %s what a plain scan finds, with every letter', (game) => {
    const { alphabet, letterCounts } = LANGUAGES[language];
    const { options, dictionary: book } = presetRules(game, 'book', language);
    const dictionary = testLexicon().dictionary(book);
    const { words: volume } = openWordData(WORDS_DIR, language).standard();
    const all = range(volume.size).map((row) => volume.at(row));
    const source = { random: randomFromSeed(1) };
    const found = new Set<string>();

    for (const letter of alphabet) {
      const dealt = lettersOf(newDeck(source, letterCounts, 0));
      const position = {
        board: dealt.slice(0, 2) + letter,
        hand: `aeiou${dealt.slice(2, 6)}`,
        spent: [],
      };
      const foreign = new RegExp(`[^${position.board}${position.hand}]`);
      const scan = scanWords(all.filter((word) => !foreign.test(word)));
      const words = [scan, dictionary.legalWords()].map((index) =>
        engineFor(game)
          .plays(position, options, index)
          .map(({ word }) => word)
          .sort(),
      );
      expect(words[1]).toEqual(
        words[0]!.filter((word) => dictionary.verdict(word).status === 'listed'),
      );
      for (const each of words[1]!.join('')) found.add(each);
    }
    expect(found.size).toBeGreaterThanOrEqual(alphabet.length - 3);
    if (language === 'es') expect(found).toContain('ñ');
  });
});

it('reads no other language’s files for an English game', () => {
  vi.mocked(readFileSync).mockClear();
  const lexicon = openLexicon(WORDS_DIR);
  for (const game of GAME_IDS) {
    const rules = presetRules(game, 'quick');
    const dictionary = lexicon.dictionary(rules.dictionary);
    playTournament({ rules, dictionary, bots: ['easy', 'expert'], games: 1, seed: 1 });
  }
  lexicon.define('tree');

  const paths = vi
    .mocked(readFileSync)
    .mock.calls.map(([path]) => relative(WORDS_DIR, String(path)));
  expect(new Set(paths.map((path) => path.split(sep)[0]))).toEqual(new Set(['en']));
});
