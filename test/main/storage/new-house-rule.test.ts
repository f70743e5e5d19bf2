import { cpSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { houseRulesSchema, type SchemaTools } from '@shared/games/schemas';
import { SAVED_ENTRY, savedTables } from '@main/host/saved-games';
import { openJournal } from '@main/storage/journal';
import { readGame } from '@main/storage/score-book';
import { readSettings } from '@main/storage/settings';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { setAsideFiles } from './helpers';

// WordSpiel gains a required house rule, as a later version might give it.
vi.mock('@shared/games/wordspiel/info', async (original) => {
  const real = await original<typeof import('@shared/games/wordspiel/info')>();
  const { book, optionsSchema } = real.wordSpielInfo;
  const wordSpielInfo = {
    ...real.wordSpielInfo,
    book: { ...book, options: { ...book.options, jokers: 2 } },
    optionsSchema: (tools: SchemaTools) =>
      tools.z.intersection(optionsSchema(tools), tools.z.object({ jokers: tools.z.int() })),
  };
  return { ...real, wordSpielInfo };
});

test('a new house rule leaves old files whole, and they play it by the book', () => {
  const dataDir = tempFolder();
  cpSync('test/fixtures/formats/1', dataDir, {
    recursive: true,
    filter: (path) => !path.endsWith('.journal'),
  });
  cpSync('test/fixtures/saved-games/1', dataDir, { recursive: true });

  const { saved, problems } = savedTables(dataDir);
  expect([saved.length, problems]).toEqual([2, []]);
  const { tableId } = saved.find(({ last }) => last.state.rules.game === 'wordspiel')!;
  const { journal, entries } = valueOf(openJournal(dataDir, tableId, SAVED_ENTRY));
  journal.close();
  const remembered = readSettings(dataDir).rules.wordspiel!;

  expect(entries.map(({ state }) => state.rules.options)).toMatchObject(
    Array(9).fill({ jokers: 2 }),
  );
  expect(valueOf(readGame(dataDir, 'wordspiel')).rules.options).toMatchObject({ jokers: 2 });
  expect(remembered.options).toMatchObject({ rounds: 2, jokers: 2 });
  expect(setAsideFiles(dataDir)).toEqual([]);

  const asStored = { ...remembered, options: { ...remembered.options, jokers: undefined } };
  expect(houseRulesSchema.safeParse(asStored).success).toBe(false);
});
