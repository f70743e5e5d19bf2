import { expect, test } from 'vitest';
import { readSettings, updateSettings } from '@main/storage/settings';
import { presetRules } from '@shared/games/house-rules';
import { testDatabase } from '../../support/database';
import { valueOf } from '../../support/outcomes';

const wordspiel = presetRules('wordspiel', 'quick');
const spellitony = presetRules('spellitony', 'family');

test('a change keeps the other settings, and the rules of the other game', () => {
  const database = testDatabase();
  expect(readSettings(database)).toEqual({ rules: {} });
  valueOf(updateSettings(database, { lastGame: 'wordspiel', rules: { wordspiel } }));
  valueOf(updateSettings(database, { rules: { spellitony } }));
  expect(readSettings(database)).toEqual({
    lastGame: 'wordspiel',
    rules: { wordspiel, spellitony },
  });
});

test('a newer version’s game is not offered, and its rules are kept', () => {
  const database = testDatabase();
  const newer = { lastGame: 'newer', rules: { newer: { ...wordspiel, game: 'newer' } } };
  valueOf(updateSettings(database, newer as never));
  valueOf(updateSettings(database, { rules: { spellitony } }));
  expect(readSettings(database)).toEqual({ rules: { spellitony } });
  expect(
    database.get("SELECT 1 FROM settings WHERE value ->> '$.newer.game' = 'newer'"),
  ).toBeDefined();
});
