import { crc32 } from 'node:zlib';
import { parseJson } from './stored';

// Lines of `CHECKSUM JSON`, of which any can be lost or spoilt without harm to the others.

export const NEWLINE = 0x0a;
/** Eight hexadecimal digits and a space. */
const PREFIX_LENGTH = 9;

export interface Scan {
  /** The lines whose checksums hold, each with its line end. */
  lines: Buffer[];
  /** Where the last line end is. What lies past it was cut short. */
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
export function scanLines(bytes: Buffer, start = 0): Scan {
  const scan: Scan = { lines: [], end: start, damaged: false };
  for (let next; (next = bytes.indexOf(NEWLINE, scan.end) + 1) > 0; scan.end = next) {
    const line = bytes.subarray(scan.end, next);
    if (line.toString('latin1', 0, PREFIX_LENGTH) === prefixFor(line)) scan.lines.push(line);
    else scan.damaged = true;
  }
  return scan;
}
