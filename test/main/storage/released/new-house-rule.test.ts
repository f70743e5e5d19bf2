import { expect, test, vi } from 'vitest';
import type { HouseRules } from '@shared/games';
import { houseRulesSchema, type SchemaTools } from '@shared/games/schemas';
import { listHosted } from '@main/storage/hosted';
import { readGame } from '@main/storage/score-book';
import { readSettings } from '@main/storage/settings';
import { valueOf } from '../../../support/outcomes';
import { copyOf, imported } from './helpers';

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
  const database = imported(copyOf('formats/1', 'saved-games/1'));
  const tables = listHosted<{ rules: HouseRules }>(database, ['lan', 'solo']);
  const remembered = readSettings(database).rules.wordspiel!;

  const { state } = tables.find((each) => each.state.rules.game === 'wordspiel')!;
  expect(state.rules.options).toMatchObject({ jokers: 2 });
  expect(valueOf(readGame(database, 'wordspiel')).rules.options).toMatchObject({ jokers: 2 });
  expect(remembered.options).toMatchObject({ rounds: 2, jokers: 2 });

  const asStored = { ...remembered, options: { ...remembered.options, jokers: undefined } };
  expect(houseRulesSchema.safeParse(asStored).success).toBe(false);
});
