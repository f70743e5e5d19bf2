import fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { type Format, type Stored, versionOf } from '@shared/formats';
import { range } from '@shared/lists';
import { parseJson } from './json';
import type { FileVerdict } from './ledger';

// A journal is a header line, then `CHECKSUM JSON` for each entry. Whatever follows the last line
// end is spare room, or an action that was cut short and never confirmed.

/** Eight hexadecimal digits and a space. */
const PREFIX_LENGTH = 9;

export interface Journal<Entry> {
  verdict: FileVerdict;
  /** Oldest first. Damage leaves gaps, and a newer journal gives none. */
  entries: Entry[];
}

export function readJournal<Entry>(path: string, format: Format<Entry>): Journal<Entry> {
  const lines = fs.readFileSync(path, 'utf8').split('\n');
  const tail = lines.pop() ?? '';
  const header = parseJson(lines.shift() ?? '') as { wordtable?: unknown } | null;
  if (format.isBehind(versionOf(header))) return { verdict: 'newer', entries: [] };
  const versions = range(format.newest).map((index) => index + 1);
  const named = versions.filter(
    (each) => header?.wordtable === 'journal' && each === versionOf(header),
  );

  const read = lines.map((line) => readLine(line, format, named.length > 0 ? named : versions));
  if (read.some(({ is }) => is === 'newer')) return { verdict: 'newer', entries: [] };
  const entries = read.flatMap((line) => (line.is === 'whole' ? [line.value] : []));
  // A first entry that is cut short may have been a whole game, so it is not passed over quietly.
  const isOnlyTorn = lines.length === 0 && tail.trim() !== '';
  const isDamaged = named.length === 0 || entries.length < lines.length || isOnlyTorn;
  return { verdict: isDamaged ? 'damaged' : 'whole', entries };
}

/** Where the header is lost, the entry is of the newest version that it fits. */
function readLine<Entry>(line: string, format: Format<Entry>, versions: number[]): Stored<Entry> {
  const json = line.slice(PREFIX_LENGTH);
  if (!line.startsWith(crc32(json).toString(16).padStart(8, '0'))) return { is: 'damaged' };
  const readings = versions.map((version) => format.read(parseJson(json), version));
  return readings.findLast(({ is }) => is !== 'damaged') ?? { is: 'damaged' };
}
