// Stored data is read by the schema that it was written with, and then upgraded step by step.

/** What stored data turned out to be. */
export type Stored<Value> = { is: 'whole'; value: Value } | { is: 'newer' } | { is: 'damaged' };

/** A zod schema is one. The page, which has no zod, writes its own. */
export interface Schema<Value> {
  safeParse(data: unknown): { success: true; data: Value } | { success: false };
}

/** Every version of one kind of stored data, numbered from 1. */
export class Format<Value> {
  private constructor(
    /** The version that is written today. */
    readonly newest: number,
    private readonly reader: (data: unknown, version: unknown) => Stored<Value>,
  ) {}

  static first<Value>(schema: Schema<Value>): Format<Value> {
    return new Format(1, (data, version) =>
      version === 1 ? check(schema, data) : { is: 'damaged' },
    );
  }

  /** Adds a version, with the step that leads to it. */
  next<Next>(schema: Schema<Next>, step: (old: Value) => NoInfer<Next>): Format<Next> {
    const newest = this.newest + 1;
    const upgraded = this.into((old) => {
      const next = check(schema, step(old));
      // The fault is ours, so the data must not be called damaged.
      if (next.is !== 'whole') throw new Error(`the upgrade to format ${newest} failed.`);
      return next;
    });
    return new Format(newest, (data, version) =>
      version === newest ? check(schema, data) : upgraded.read(data, version),
    );
  }

  /** Turns the newest version into what today's code works with. */
  into<Live>(convert: (stored: Value) => Stored<Live>): Format<Live> {
    return new Format(this.newest, (data, version) => {
      const stored = this.read(data, version);
      return stored.is === 'whole' ? convert(stored.value) : stored;
    });
  }

  /** Most data names its own version, as `format`. Throws if a step fails. */
  read(data: unknown, version: unknown = versionOf(data)): Stored<Value> {
    return this.isBehind(version) ? { is: 'newer' } : this.reader(data, version);
  }

  isBehind(version: unknown): boolean {
    return typeof version === 'number' && version > this.newest;
  }
}

export function versionOf(data: unknown): unknown {
  return (data as { format?: unknown } | null | undefined)?.format;
}

export function whole<Value>(value: Value): Stored<Value> {
  return { is: 'whole', value };
}

export function check<Value>(schema: Schema<Value>, data: unknown): Stored<Value> {
  const parsed = schema.safeParse(data);
  return parsed.success ? whole(parsed.data) : { is: 'damaged' };
}
