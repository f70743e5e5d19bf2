import { Format, type Schema, versionOf } from '@shared/formats';
import { DEFAULT_LANGUAGE, type LanguageId } from '@shared/languages';

/** `device` outlasts the page and is shared by its tabs; `tab` outlasts only a reload. */
export type StorageArea = 'device' | 'tab';

type Test = (value: unknown) => boolean;

function schema(holds: Test): Schema<unknown> {
  return { safeParse: (data) => (holds(data) ? { success: true, data } : { success: false }) };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function listOf(holds: Test): Test {
  return (value) => Array.isArray(value) && value.every(holds);
}

const isTicket1: Test = (value) =>
  isObject(value) && typeof value.token === 'string' && Array.isArray(value.names);

const isText: Test = (value) => typeof value === 'string';

const isMyWords1: Test = (value) =>
  isObject(value) &&
  listOf((each) => isObject(each) && [each.word, each.why, each.meaning].every(isText))(
    value.words,
  ) &&
  listOf(isText)(value.done);

const isPlay1: Test = (value) =>
  isObject(value) &&
  isObject(value.puzzle) &&
  [value.puzzle.game, value.puzzle.board, value.puzzle.hand].every(isText) &&
  listOf(isText)(value.puzzle.solution) &&
  [value.progress, value.result].every(
    (part) => part === undefined || (isObject(part) && listOf(isText)(part.words)),
  );

const isDiary1: Test = (value) =>
  isObject(value) && listOf(isPlay1)(value.plays) && isObject(value.streakDays);

interface LastGame1 {
  record: { rules: { game: string }; sheet: { rows: { label?: string }[] } };
}

const isLastGame1: Test = (value) =>
  isObject(value) &&
  isObject(value.record) &&
  isObject(value.record.rules) &&
  isObject(value.record.sheet) &&
  listOf(isObject)(value.record.sheet.rows);

/** Hosts sent a record as format 1, with whatever they had of format 2 beside it. */
function withRecord2(value: unknown): unknown {
  const { record, ...rest } = value as LastGame1;
  const rows = record.sheet.rows.map((row, index) => ({
    heading: { code: `${record.rules.game}.row`, values: { number: index + 1 } },
    ...row,
    label: undefined,
  }));
  return { ...rest, record: { ...record, format: 2, sheet: { ...record.sheet, rows } } };
}

/** The outline of each key's value. A released one never changes: add a version with `next`. */
const FORMATS = {
  preferences: Format.first(schema(isObject)),
  locale: Format.first(schema(isText)),
  tickets: Format.first(schema(listOf(isTicket1))),
  ticket: Format.first(schema(isTicket1)),
  'host-token': Format.first(schema(isText)),
  devices: Format.first(schema(isObject)),
  knock: Format.first(schema(isObject)),
  person: Format.first(schema(isText)),
  seats: Format.first(schema(listOf(Array.isArray))),
  'my-words': Format.first(schema(isMyWords1)),
  puzzles: Format.first(schema(isDiary1)),
  'open-puzzle': Format.first(schema((value) => isObject(value) && isText(value.game))),
  unsent: Format.first(schema(listOf((each) => isObject(each) && isObject(each.change)))),
  'not-theirs': Format.first(schema(listOf(isText))),
  'last-game': Format.first(schema(isLastGame1)).next(schema(isLastGame1), withRecord2),
};

type Key = keyof typeof FORMATS;

// Merely naming a storage throws in a browser that has it turned off.
const storageOf = (area: StorageArea): Storage =>
  area === 'device' ? localStorage : sessionStorage;

/** Each language of words has its own item. English's has no suffix. */
function nameOf(key: Key, language = DEFAULT_LANGUAGE.id): string {
  return language === DEFAULT_LANGUAGE.id ? `wordtable.${key}` : `wordtable.${key}.${language}`;
}

function storedItem(area: StorageArea, name: string): { value?: unknown } | null {
  try {
    return JSON.parse(storageOf(area).getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

/** Null when nothing is stored, or when it cannot be read. */
export function readStored<Value>(
  area: StorageArea,
  key: Key,
  language?: LanguageId,
): Value | null {
  const item = storedItem(area, nameOf(key, language));
  try {
    const stored = FORMATS[key].read(item?.value, versionOf(item) ?? null);
    return stored.is === 'whole' ? (stored.value as Value) : null;
  } catch {
    return null;
  }
}

/** Returns whether it was kept. What a newer Wordtable stored is left alone. */
export function writeStored(
  area: StorageArea,
  key: Key,
  value: unknown,
  language?: LanguageId,
): boolean {
  if (FORMATS[key].isBehind(versionOf(storedItem(area, nameOf(key, language))))) return false;
  const item = { format: FORMATS[key].newest, value };
  try {
    storageOf(area).setItem(nameOf(key, language), JSON.stringify(item));
    return true;
  } catch {
    // The game goes on without it: only the next time is less convenient.
    return false;
  }
}

export function removeStored(area: StorageArea, key: Key, language?: LanguageId): void {
  if (storedItem(area, nameOf(key, language))) storageOf(area).removeItem(nameOf(key, language));
}
