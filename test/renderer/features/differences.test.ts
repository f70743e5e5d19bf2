import { gameUi } from '@renderer/games';
import { differences as differencesIn, type ListInUse } from '@renderer/table/rule-differences';
import { GAME_IDS, type HouseRules, type RulesOf } from '@shared/games';
import { presetOf, presetRules, PRESETS, withPreset } from '@shared/games/house-rules';
import { describe, expect, test } from 'vitest';

const differences = (rules: HouseRules, lists?: ListInUse[]) =>
  differencesIn(rules, gameUi(rules.game), lists);

/** Copies of a value, each with one of its leaves changed. */
function* changesOf(value: unknown, key = ''): Generator<unknown> {
  const others = { off: 30, challenge: 'refuse', standard: 'large', both: 'uk' };
  if (key === 'game' || key === 'lists' || key === 'language') return;
  if (key === 'hints') yield 'limited';
  else if (typeof value === 'boolean') yield !value;
  else if (typeof value === 'number') yield value + 1;
  else if (typeof value === 'string') yield others[value as keyof typeof others];
  else {
    for (const [name, part] of Object.entries(value as object)) {
      for (const changed of changesOf(part, name)) yield { ...(value as object), [name]: changed };
    }
  }
}

describe.each(GAME_IDS)('%s', (game) => {
  test('by the book, nothing differs', () => {
    expect(differences(presetRules(game))).toEqual([]);
  });

  test('guests are told of any one rule that differs, each in its own words', () => {
    const told = [...changesOf(presetRules(game))].map((rules) => differences(rules as HouseRules));
    expect(told.length).toBeGreaterThan(26);
    for (const each of told) expect(each).toHaveLength(1);
    expect(new Set(told.flat()).size).toBe(told.length);
  });

  test.each(PRESETS)('the %s preset is recognised', (preset) => {
    expect(presetOf(presetRules(game, preset))).toBe(preset);
  });
});

test('the presets and word lists are told in plain words', () => {
  expect(
    differences(presetRules('wordspiel', 'family'), [{ name: 'Year 4', replaces: false }]),
  ).toEqual([
    'No clock',
    'A wild card for no word',
    'Unknown words are refused',
    'Free hints',
    'Word list: Year 4',
  ]);
  expect(differences(presetRules('spellitony', 'quick'))).toEqual([
    '30 seconds a turn',
    'Ends after 10 minutes',
  ]);
});

test('a list that replaces the dictionary is named in its place', () => {
  const rules = presetRules('wordspiel');
  Object.assign(rules.dictionary, { size: 'everyday', spelling: 'uk', shortestWord: 3 });
  expect(differences(rules, [{ name: 'Week 12', replaces: true }])).toEqual([
    'Words of 3 letters or more',
    'Week 12 replaces the dictionary',
  ]);
});

test('a preset keeps the agreed dictionary and the host’s own cards', () => {
  const rules = presetRules('wordspiel') as RulesOf<'wordspiel'>;
  rules.options.letterCounts.q = 2;
  rules.options.swaps = 0;
  rules.dictionary.spelling = 'uk';
  expect(presetOf(rules)).toBeNull();
  expect(differences(withPreset(rules, 'book'))).toEqual([
    'A deck of 111, with Q\u00a02',
    'UK spelling only',
  ]);
});
