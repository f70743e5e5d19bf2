// How one piece of JSON differs from another. docs/protocol.md describes the form for other clients.

export type Patch =
  /** The new value, if it is no object or list. */
  | string
  | number
  | boolean
  | null
  /** The new object or list. */
  | [whole: object]
  /** The field is gone. */
  | []
  /** The old list's `slice(start, end)`, and then these items. */
  | [start: number, end: number, then: Item[]]
  | FieldPatches;

/** A position in the old list, or a new value. */
type Item = number | [value: unknown];

/** What changes in an object's fields, or at a list's positions. */
export interface FieldPatches {
  [field: string]: Patch | undefined;
}

export type Diff = (before: unknown, after: unknown) => Patch | undefined;

type Fields = Record<string, unknown>;

/** What `findIndex` says of an item that the old list lacks. */
const NEW = -1;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Words are used as keys, so a field may be named like something that every object inherits.

function getField(object: Fields, field: string): unknown {
  return Object.hasOwn(object, field) ? object[field] : undefined;
}

function setField(object: Fields, field: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(object, field);
  else if (field !== '__proto__') object[field] = value;
  else Object.defineProperty(object, field, { value, enumerable: true, configurable: true });
}

/**
 * Undefined if the two are the same as JSON. It depends on their values alone, so it tells nothing
 * that the two of them would not. `diffField` lets a caller reuse what it knows of an object's parts.
 */
export function diff(before: unknown, after: unknown, diffField?: Diff): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (typeof after !== 'object' || after === null) return after as Patch;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return isFields(before) && isFields(after) ? diffFields(before, after, diffField) : [after];
}

function diffFields(before: Fields, after: Fields, diffField: Diff = diff): Patch | undefined {
  let patches: FieldPatches | undefined;
  for (const field in after) {
    if (before[field] === after[field]) continue;
    const patch = diffField(getField(before, field), after[field]);
    if (patch !== undefined) setField((patches ??= {}), field, patch);
  }
  for (const field in before) {
    const isGone = !Object.hasOwn(after, field) && before[field] !== undefined;
    if (isGone) setField((patches ??= {}), field, []);
  }
  return patches;
}

/** Seats change where they are, but cards move about, and a log loses its start as it grows. */
function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const sources = after.map((item, at) =>
    isSame(before[at], item) ? at : before.findIndex((old) => isSame(old, item)),
  );
  const hasMoved = sources.some((source, at) => source !== at && source !== NEW);
  if (!hasMoved && before.length === after.length) {
    let patches: FieldPatches | undefined;
    for (let at = 0; at < after.length; at++) {
      if (sources[at] === NEW) (patches ??= {})[at] = diff(before[at], after[at]);
    }
    return patches;
  }

  const start = Math.max(sources[0] ?? 0, 0);
  let kept = 0;
  while (sources[kept] === start + kept) kept++;
  const items = sources.map((source, at): Item => (source === NEW ? [after[at]] : source));
  return [start, start + kept, items.slice(kept)];
}

/** The same as JSON, as `diff` would find, but it stops at the first difference. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (!isFields(one) || !isFields(other)) return false;
  for (const field in one) if (!isSame(one[field], getField(other, field))) return false;
  for (const field in other) {
    if (!Object.hasOwn(one, field) && other[field] !== undefined) return false;
  }
  return true;
}

/**
 * Alters nothing, and shares with `before` every part that the patch leaves alone. Throws if the
 * patch cannot have been made from it.
 */
export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return before;
  if (typeof patch !== 'object' || patch === null) return patch;
  if (!Array.isArray(patch)) {
    return Array.isArray(before) ? patchedItems(before, patch) : patchedFields(before, patch);
  }
  if (patch.length !== 3) return patch[0];
  const [start, end, then] = patch;
  if (!Array.isArray(before) || end > before.length) throw new Error('The list is not there.');
  const items = then.map((item) => (Array.isArray(item) ? item[0] : oldItem(before, item)));
  return before.slice(start, end).concat(items);
}

function oldItem(before: unknown[], at: number): unknown {
  if (!(at in before)) throw new Error('The item is not there.');
  return before[at];
}

function patchedItems(before: unknown[], patches: FieldPatches): unknown[] {
  const after = [...before];
  for (const field of Object.keys(patches)) {
    const at = Number(field);
    after[at] = patched(oldItem(before, at), patches[at]);
  }
  return after;
}

function patchedFields(before: unknown, patches: FieldPatches): Fields {
  if (!isFields(before)) throw new Error('The object is not there.');
  const after = { ...before };
  for (const field in patches) {
    setField(after, field, patched(getField(before, field), patches[field]));
  }
  return after;
}
