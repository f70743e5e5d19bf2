import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readStored, writeStored } from '@renderer/ui/storage';

const items = new Map<string, string>();
beforeEach(() => {
  items.clear();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

const TICKET = {
  tableId: 'kitchen',
  tableName: 'Kitchen',
  address: '192.0.2.7:47800',
  token: 'not-a-real-token',
  hosting: null,
  role: 'player',
  names: ['Zoë'],
};

test.each([
  ['preferences', { name: 'Zoë', theme: 'dark', lessonsSeen: ['wordspiel'] }],
  ['tickets', [TICKET]],
  ['ticket', TICKET],
  ['seats', [['draft', 'quiz']]],
] as const)('format 1 of %s is read whole, and written the same', (key, value) => {
  const text = JSON.stringify({ format: 1, value });
  items.set(`wordtable.${key}`, text);
  expect(readStored('device', key)).toEqual(value);
  items.clear();
  writeStored('device', key, value);
  expect(items.get(`wordtable.${key}`)).toBe(text);
});

test.each(['{"format":1,"val', '{"format":1,"value":[null]}', '{"value":[]}', '7'])(
  'the damaged tickets %s count as none, and are replaced',
  (damaged) => {
    items.set('wordtable.tickets', damaged);
    expect(readStored('device', 'tickets')).toBeNull();
    writeStored('device', 'tickets', [TICKET]);
    expect(readStored('device', 'tickets')).toEqual([TICKET]);
  },
);

test('what a newer version stored is neither read nor replaced', () => {
  const newer = '{"format":2,"value":[]}';
  items.set('wordtable.tickets', newer);
  expect(readStored('device', 'tickets')).toBeNull();
  writeStored('device', 'tickets', [TICKET]);
  expect(items.get('wordtable.tickets')).toBe(newer);
});

test('everything that the release stored opens whole, and is written back the same', () => {
  const fixture = new URL('../../fixtures/released/2/page-storage.json', import.meta.url);
  const released: Record<string, Record<string, string>> = JSON.parse(
    readFileSync(fixture, 'utf8'),
  );
  const opened: string[] = [];

  for (const [global, area] of [
    ['localStorage', 'device'],
    ['sessionStorage', 'tab'],
  ] as const) {
    const stored = new Map(Object.entries(released[global]!));
    vi.stubGlobal(global, { getItem: stored.get.bind(stored), setItem: items.set.bind(items) });
    for (const [name, text] of stored) {
      const [, key, language] = name.split('.') as [
        string,
        Parameters<typeof readStored>[1],
        'es'?,
      ];
      const value = readStored(area, key, language);
      const item = JSON.parse(text);
      if (key === 'last-game') {
        item.format = item.value.record.format = 2;
        delete item.value.record.sheet.rows[0].label;
      }
      expect(value, name).toEqual(item.value);
      writeStored(area, key, value, language);
      expect(JSON.parse(items.get(name)!), name).toEqual(item);
      opened.push(name);
    }
  }
  expect(opened).toHaveLength(8);
});
