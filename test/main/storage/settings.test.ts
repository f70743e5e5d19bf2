import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, settingsProblems, updateSettings } from '@main/storage/settings';
import { presetRules } from '@shared/games/house-rules';
import { say } from '@shared/i18n';
import { tempFolder } from '../../support/temp-folder';
import { reasonOf } from '../../support/outcomes';
import { setAsideFiles } from './helpers';

test('a change keeps the other settings, and the rules of the other game', () => {
  const dataDir = join(tempFolder(), 'not', 'made', 'yet');
  expect(readSettings(dataDir)).toEqual({ rules: {} });
  const wordspiel = presetRules('wordspiel', 'quick');
  const spellitony = presetRules('spellitony', 'family');
  updateSettings(dataDir, { lastGame: 'wordspiel', rules: { wordspiel } });
  updateSettings(dataDir, { rules: { spellitony } });
  expect(readSettings(dataDir)).toEqual({
    lastGame: 'wordspiel',
    rules: { wordspiel, spellitony },
  });
  expect(settingsProblems(dataDir)).toEqual([]);
});

test.each(['{"format":1,"rul', '{"format":1,"rules":{"wordspiel":7}}', 'null', ''])(
  'the damaged settings %j are set aside, and the user is told once',
  (damaged) => {
    const dataDir = tempFolder();
    writeFileSync(join(dataDir, 'settings.json'), damaged);
    expect(readSettings(dataDir)).toEqual({ rules: {} });
    expect(updateSettings(dataDir, { lastGame: 'spellitony' }).ok).toBe(true);

    expect(setAsideFiles(dataDir).map(String)).toEqual([damaged]);
    expect(settingsProblems(dataDir).map(say)).toEqual([
      expect.stringMatching(/damaged.*set-aside/),
    ]);
    expect(settingsProblems(dataDir)).toEqual([]);
    expect(readSettings(dataDir).lastGame).toBe('spellitony');
  },
);

test('settings from a newer version are left alone', () => {
  const dataDir = tempFolder();
  const path = join(dataDir, 'settings.json');
  writeFileSync(path, '{"format":2}');
  expect(readSettings(dataDir)).toEqual({ rules: {} });
  expect(reasonOf(updateSettings(dataDir, { lastGame: 'wordspiel' }))).toMatch(/newer Wordtable/);
  expect(settingsProblems(dataDir).map(say)).toEqual([expect.stringContaining('newer Wordtable')]);
  expect(readFileSync(path, 'utf8')).toBe('{"format":2}');
});
