import { describe, expect, test } from 'vitest';
import { playTournament } from '@main/bots/simulation';
import { engineFor } from '@main/games';
import type { BotLevel } from '@shared/games/bots';
import { GAME_IDS, type RulesOf } from '@shared/games';
import { abilityOf, fairHandicaps } from '@shared/games/handicaps';
import { presetRules, PRESETS } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { handicapSchema } from '@shared/games/rule-schemas';
import { dictionaryOf } from './sights';

const PAIRS: BotLevel[][] = [
  ['easy', 'hard'],
  ['hard', 'expert'],
];
const GAMES = 30;

// docs/performance.md has the long runs.
test.each(GAME_IDS)('in %s the weaker bot wins about half of its fair games', (game) => {
  const rules = presetRules(game, 'family');
  const dictionary = dictionaryOf(rules.dictionary);
  for (const bots of PAIRS) {
    const handicaps = fairHandicaps(bots.map(abilityOf), rules);
    const [weaker] = playTournament({ rules, dictionary, bots, handicaps, games: GAMES, seed: 3 });
    expect(Math.abs(weaker!.wins / GAMES - 0.5), bots.join(' against ')).toBeLessThan(0.25);
  }
});

test.each([
  ['wordspiel', 'hinted', 'medium'],
  ['wordspiel', 'short', 'hard'],
  ['spellitony', 'hinted', 'medium'],
] as const)('in %s the %s child wins about half against %s', (game, child, rival) => {
  const rules = presetRules(game, 'family');
  const dictionary = dictionaryOf(rules.dictionary);
  const handicaps = fairHandicaps([0, abilityOf(rival)], rules);
  const bots = [child, rival];
  const [own] = playTournament({ rules, dictionary, bots, handicaps, games: GAMES, seed: 3 });
  expect(Math.abs(own!.wins / GAMES - 0.5)).toBeLessThan(0.25);
});

describe.each(GAME_IDS)('the fair handicaps of %s', (game) => {
  const book = presetRules(game);

  test.each([0, 0.4, 1.5, 3])('are none between equals of ability %d', (ability) => {
    expect(fairHandicaps([ability, ability], book)).toEqual([{}, {}]);
  });

  test('shrink as a player improves', () => {
    const favours = range(31).map((tenths) => {
      const [{ wildCards = 0, extraCards = 0, wordBonus = 0 } = {}] = fairHandicaps(
        [tenths / 10, 3],
        book,
      );
      return 3 * wildCards - extraCards + wordBonus;
    });
    expect(favours).toEqual(favours.toSorted((a, b) => b - a));
    expect(new Set(favours).size).toBeGreaterThan(2);
  });

  test.each(PRESETS)('can be set and dealt at a full table under %s', (preset) => {
    const rules = presetRules(game, preset);
    const handicaps = fairHandicaps([-1, 3, 3, 3, 3, 9], rules);
    expect(handicaps.map((each) => handicapSchema.parse(each))).toEqual(handicaps);
    expect(engineFor(game).obstacle(rules.options, 6, handicaps)).toBeNull();
  });

  test('coach a beginner only where the table does not already', () => {
    expect(fairHandicaps([0, 2], book)[0]).toMatchObject({ hints: 'limited', safeTries: true });
    const [child] = fairHandicaps([0, 2], presetRules(game, 'family'));
    expect([child!.hints, child!.safeTries]).toEqual([undefined, undefined]);
  });
});

describe('in WordSpiel', () => {
  const book = presetRules('wordspiel') as RulesOf<'wordspiel'>;
  const rulesWith = (options: object) => ({ ...book, options: { ...book.options, ...options } });

  test('the weaker gets wild cards, a smaller hand and swaps, and the stronger nothing', () => {
    expect(fairHandicaps([1, 3], book)).toEqual([
      { wildCards: 2, extraCards: -1, extraSwaps: 4 },
      {},
    ]);
  });

  test('where no word earns a wild card, a beginner has two cards fewer in place of one', () => {
    expect(fairHandicaps([0, 2], book)[0]).toMatchObject({ wildCards: 2, extraCards: -1 });
    const family = presetRules('wordspiel', 'family');
    expect(fairHandicaps([0, 2], family)).toEqual([
      { wildCards: 1, extraCards: -3 },
      { extraCards: 1 },
    ]);
  });

  test('a small hand is never cut below three cards', () => {
    expect(fairHandicaps([0, 3], rulesWith({ handSize: 5 }))[0]).toMatchObject({ extraCards: -2 });
  });
});

test('one game lost among equals brings no bonus, and so no fresh words', () => {
  const rules = presetRules('spellitony', 'family');
  expect(fairHandicaps([0.85, 1], rules)).toEqual([{}, {}]);
  expect(fairHandicaps([0.5, 1], rules)).toEqual([{ wordBonus: 3 }, {}]);
});
