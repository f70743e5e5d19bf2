import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Format } from '@shared/formats';
import { type GameRecord, RECORD_FORMAT } from '@shared/games/game-record';
import { message } from '@shared/i18n';
import { memoryDatabase } from '@main/storage/open';
import { readGame, savedGameIds, saveGame } from '@main/storage/score-book';
import { valueOf, whyOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';

describe('a format', () => {
  const format = Format.first(z.object({ inches: z.number() }))
    .next(z.object({ feet: z.number() }), ({ inches }) => ({ feet: inches / 12 }))
    .next(z.object({ yards: z.int() }), ({ feet }) => ({ yards: feet / 3 }));

  test.each([
    [
      { format: 1, inches: 72 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [
      { format: 2, feet: 6 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [
      { format: 3, yards: 2 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [{ format: 4 }, { is: 'newer' }],
    [{ format: 1, yards: 2 }, { is: 'damaged' }],
    [{ format: 0, inches: 72 }, { is: 'damaged' }],
    [{ yards: 2 }, { is: 'damaged' }],
  ])('reads %j by the schema of its own version', (data, expected) => {
    expect(format.read(data)).toEqual(expected);
  });

  test('blames a failed step on itself, and not on the data', () => {
    expect(() => format.read({ format: 1, inches: 1 })).toThrow(/upgrade to format 3/);
  });

  test.each(['record-format', 'released/schemas'])(
    'in %s takes nothing from the live app',
    (name) => {
      const source = fs.readFileSync(`src/main/storage/${name}.ts`, 'utf8');
      const imports = source
        .match(/(?<=from ')[^']+/g)!
        .filter((each) => each !== '@main/storage/record-format');
      expect(imports).toEqual(['zod', '@shared/formats']);
    },
  );
});

describe('a record from another host', () => {
  const record = recordOf({ game: 'spellitony' });
  const withRows = (change: object) => ({
    ...record,
    sheet: { ...record.sheet, rows: record.sheet.rows.map((row) => ({ ...row, ...change })) },
  });

  test('is kept without the fields that this version does not know', () => {
    const database = memoryDatabase();
    const given = { ...withRows({ stars: 3 }), rules: { ...record.rules, jokers: 2 } };
    valueOf(saveGame(database, given));
    expect(valueOf(readGame(database, record.id))).toEqual({ ...record, format: RECORD_FORMAT });
  });

  test.each([
    [{ ...record, format: RECORD_FORMAT + 1 }, 'storage.recordNewer'],
    [{ ...record, rules: { ...record.rules, game: 'later' } }, 'storage.recordNewer'],
    [withRows({ heading: message('text', { text: 'x'.repeat(65) }) }), 'storage.recordSenseless'],
  ])('is refused with a reason if it cannot be kept (%#)', (given, code) => {
    const database = memoryDatabase();
    expect(whyOf(saveGame(database, given as GameRecord)).code).toBe(code);
    expect(savedGameIds(database)).toEqual([]);
  });
});
