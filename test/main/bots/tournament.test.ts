import { expect, test } from 'vitest';
import type { BotName } from '@main/engine/bot-levels';
import { playTournament, winInterval } from '@main/bots/simulation';
import { GAME_IDS } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { dictionaryOf } from './sights';

const RUNGS: [BotName, BotName][] = [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['expert', 'hard'],
  ['expert', 'greedy'],
];
const GAMES = { wordspiel: 20, spellitony: 80 };

// A short ladder, to catch a level that has broken. docs/performance.md has the long one.
test.each(GAME_IDS)('in %s each bot beats the one below', (game) => {
  const rules = presetRules(game);
  const dictionary = dictionaryOf(rules.dictionary);
  for (const bots of RUNGS) {
    const [stronger] = playTournament({ rules, dictionary, bots, games: GAMES[game], seed: 3 });
    expect(stronger!.wins / GAMES[game], bots.join(' against ')).toBeGreaterThan(0.6);
  }
});

test('the interval is Wilson’s', () => {
  expect(winInterval(80, 100).map((bound) => bound.toFixed(3))).toEqual(['0.711', '0.867']);
  expect(winInterval(0, 10).map((bound) => bound.toFixed(3))).toEqual(['0.000', '0.278']);
});
