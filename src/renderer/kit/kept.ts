/** `device` outlasts the page and is shared by its tabs; `tab` outlasts only a reload. */
export type Shelf = 'device' | 'tab';

const FORMAT = 1;

// Merely naming a storage throws in a browser that has it turned off.
const storageOf = (shelf: Shelf): Storage => (shelf === 'device' ? localStorage : sessionStorage);

/** Null when nothing is kept, or when it cannot be read. */
export function readKept<Value>(shelf: Shelf, key: string): Value | null {
  try {
    const kept = JSON.parse(storageOf(shelf).getItem(`wordtable.${key}`) ?? 'null');
    return kept?.format === FORMAT ? kept.value : null;
  } catch {
    return null;
  }
}

export function keep(shelf: Shelf, key: string, value: unknown): void {
  try {
    storageOf(shelf).setItem(`wordtable.${key}`, JSON.stringify({ format: FORMAT, value }));
  } catch {
    // The game goes on without it: only the next visit is less convenient.
  }
}
