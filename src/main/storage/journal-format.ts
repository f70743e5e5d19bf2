import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { parseJson, parseVersioned } from './versioned';

// A journal is a header line, then a line for each entry: `CHECKSUM JSON`.

const FORMAT = 1;
const headerSchema = z.object({ wordtable: z.literal('journal'), format: z.literal(FORMAT) });
export const HEADER = Buffer.from(`${JSON.stringify({ wordtable: 'journal', format: FORMAT })}\n`);

const NEWLINE = 0x0a;
/** Eight hexadecimal digits and a space. */
const PREFIX_LENGTH = 9;

export interface Scan {
  /** The lines whose checksums hold, each with its line end. */
  lines: Buffer[];
  /** Where the last line end is. What lies past it was cut short before it was confirmed. */
  end: number;
  damaged: boolean;
}

function prefixFor(line: Buffer): string {
  return `${crc32(line.subarray(PREFIX_LENGTH, -1)).toString(16).padStart(8, '0')} `;
}

export function encodeLine(entry: unknown): Buffer {
  const line = Buffer.from(`00000000 ${JSON.stringify(entry)}\n`);
  line.write(prefixFor(line), 'latin1');
  return line;
}

export function decodeLine(line: Buffer): unknown {
  return parseJson(line.toString('utf8', PREFIX_LENGTH));
}

/** Checks every line without parsing any, which is what keeps a long game quick to list. */
export function scanJournal(bytes: Buffer): Scan | 'newer' {
  const headerEnd = bytes.indexOf(NEWLINE) + 1;
  const header = parseVersioned(bytes.toString('utf8', 0, headerEnd), FORMAT, headerSchema);
  if (header.is === 'newer') return 'newer';

  const scan: Scan = { lines: [], end: headerEnd, damaged: header.is === 'damaged' };
  for (let next; (next = bytes.indexOf(NEWLINE, scan.end) + 1) > 0; scan.end = next) {
    const line = bytes.subarray(scan.end, next);
    if (line.toString('latin1', 0, PREFIX_LENGTH) === prefixFor(line)) scan.lines.push(line);
    else scan.damaged = true;
  }
  // A first entry that is cut short may have been a whole game, so it is not passed over quietly.
  if (scan.lines.length === 0 && scan.end < bytes.length) scan.damaged = true;
  return scan;
}
