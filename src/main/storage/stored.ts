import fs from 'node:fs';
import type { z } from 'zod';
import { errorCode } from './files';

/** What a stored file turned out to hold. */
export type Stored<Value> = { is: 'whole'; value: Value } | { is: 'newer' } | { is: 'damaged' };

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads JSON that names its `format`, by the schema of the newest format that this app knows. */
export function parseVersioned<Value>(
  text: string,
  newest: number,
  schema: z.ZodType<Value>,
): Stored<Value> {
  const json = parseJson(text.replace(/^\uFEFF/, '')) as { format?: unknown } | null | undefined;
  if (typeof json?.format === 'number' && json.format > newest) return { is: 'newer' };
  const parsed = schema.safeParse(json);
  return parsed.success ? { is: 'whole', value: parsed.data } : { is: 'damaged' };
}

/** Null for a file that is not there. */
export function readText(path: string): string | null {
  try {
    return fs.readFileSync(path, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

export function explainNewer(subject: string, path: string): string {
  return `${subject} was saved by a newer Wordtable, so it was left alone. Update Wordtable to open it: ${path}`;
}

export function explainDamaged(subject: string, keptAt: string): string {
  return `${subject} was damaged, so it was set aside as ${keptAt}`;
}
