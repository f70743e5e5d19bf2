const PARTS = 64;

/**
 * A map that grows a part at a time. A `Map` copies itself whole when it is full, and with half a
 * million words in it, that would stall a game.
 */
export class WordMap<Value> implements Iterable<[string, Value]> {
  private readonly parts: (Map<string, Value> | undefined)[] = [];
  size = 0;

  has(word: string): boolean {
    return this.parts[partFor(word)]?.has(word) ?? false;
  }

  get(word: string): Value | undefined {
    return this.parts[partFor(word)]?.get(word);
  }

  set(word: string, value: Value): void {
    const part = (this.parts[partFor(word)] ??= new Map());
    const before = part.size;
    this.size += part.set(word, value).size - before;
  }

  *keys(): Generator<string> {
    for (const part of this.parts) yield* part?.keys() ?? [];
  }

  *[Symbol.iterator](): Generator<[string, Value]> {
    for (const part of this.parts) yield* part ?? [];
  }
}

function partFor(word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum += word.charCodeAt(at) * (2 * at + 1);
  return sum % PARTS;
}
