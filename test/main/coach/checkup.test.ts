import { expect, test } from 'vitest';
import { BOT_LEVELS } from '@shared/games/bots';
import { GAME_IDS } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { brierScore, judgeGames, meanAccuracy, reliability } from '../../../scripts/coach/checkup';
import { dictionaryOf } from '../bots/sights';

/** WordSpiel's games are long, so all four levels share each one. */
const SAMPLES = {
  wordspiel: { tables: [BOT_LEVELS], games: 3 },
  spellitony: { tables: BOT_LEVELS.map((level) => [level, level]), games: 48 },
};

// A small sample, to catch a coach that has broken. docs/performance.md has the large one.
test.each(GAME_IDS)(
  'in %s accuracy rises with each bot level',
  async (game) => {
    const rules = presetRules(game);
    const games = await judgeGames({
      rules,
      dictionary: dictionaryOf(rules.dictionary),
      ...SAMPLES[game],
      seed: 3,
    });
    const accuracies = BOT_LEVELS.map((level) => meanAccuracy(games, level));
    for (const [below, accuracy] of accuracies.slice(1).entries()) {
      expect(accuracy, BOT_LEVELS[below + 1]).toBeGreaterThan(accuracies[below]!);
    }
  },
  30_000,
);

test('forecasts are scored by their squared error, and sorted into bands', () => {
  const forecasts = [
    { stated: 0.1, won: 0 },
    { stated: 0.8, won: 0 },
    { stated: 1, won: 1 },
  ];
  expect(brierScore(forecasts)).toBeCloseTo((0.01 + 0.64) / 3);
  expect(reliability(forecasts).at(0)).toEqual({ stated: 0.1, won: 0 });
  expect(reliability(forecasts).at(-1)).toEqual({ stated: 0.9, won: 0.5 });
});
