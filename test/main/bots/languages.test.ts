import { describe, expect, test } from 'vitest';
import type { BotLevel } from '@shared/games/bots';
import { GAME_IDS, type GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from '@shared/languages';
import { deckFrom, setFrom, tableText, valuesFrom } from '../../../scripts/tune/letters';
import { winShare, wordlessShare } from '../../../scripts/tune/trials';
import { testLexicon } from '../../support/lexicon';

function trialsIn(language: LanguageId, game: GameId) {
  const rules = presetRules(game, 'book', language);
  const dictionary = testLexicon().dictionary(rules.dictionary);
  return (games: number) => ({ rules, dictionary, games, seed: 3 });
}

/** Games enough for each rung, and for the wordless share. `npm run tune` makes the long runs. */
const GAMES = {
  wordspiel: { medium: 20, hard: 10, expert: 6, wordless: 15 },
  spellitony: { medium: 20, hard: 20, expert: 10, wordless: 60 },
};
const RUNGS: [Exclude<BotLevel, 'easy'>, BotLevel][] = [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['expert', 'hard'],
];

describe.each(GAME_IDS)('%s', (game) => {
  const english = trialsIn('en', game);

  describe.each(LANGUAGE_IDS.filter((id) => id !== 'en'))('in %s', (language) => {
    const trial = trialsIn(language, game);

    test('a child is left without a word about as often as in English', () => {
      const games = GAMES[game].wordless;
      const gap = wordlessShare(trial(games), 'easy') - wordlessShare(english(games), 'easy');
      expect(Math.abs(gap)).toBeLessThan(0.08);
    });

    test.each(RUNGS)('%s beats %s', (stronger, weaker) => {
      expect(winShare(trial(GAMES[game][stronger]), [stronger, weaker])).toBeGreaterThan(0.55);
    });

    test('the bots have values for every letter that has a card', () => {
      const rows = Object.values(trial(0).dictionary.learned(game) ?? {}).join(' ');
      for (const letter of LANGUAGES[language].letterSet)
        expect(rows).toMatch(new RegExp(`(^| )${letter}=`));
    });
  });
});

describe('cards from letter shares', () => {
  const language = {
    ...LANGUAGES.es,
    alphabet: [...'akñst'],
    letterCounts: { a: 1, k: 0, ñ: 1, s: 1, t: 1 },
  };
  const shares = {
    anywhere: { a: 0.5, k: 0, ñ: 0.01, s: 0.15, t: 0.34 },
    last: { a: 0.5, k: 0, ñ: 0, s: 0.5, t: 0 },
  };

  test('a rare letter keeps one card, and a borrowed one gets none', () => {
    expect(tableText(deckFrom(language, shares, 21, 0))).toBe('a10 k0 ñ1 s3 t7');
    expect(setFrom(language, shares)).toBe('aañst');
  });

  test('a lean moves cards to the letters that end words', () => {
    expect(tableText(deckFrom(language, shares, 21, 0.5))).toBe('a10 k0 ñ1 s7 t3');
  });

  test('the rarer a letter, the more it is worth', () => {
    expect(tableText(valuesFrom(language, shares))).toBe('a1 k8 ñ7 s2 t1');
  });
});
