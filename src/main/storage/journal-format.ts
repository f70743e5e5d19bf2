import { z } from 'zod';
import { NEWLINE, scanLines, type Scan } from './checked-lines';
import { parseVersioned } from './versioned';

// A journal is a header line, then a checked line for each entry. While it is open, or
// after a crash, spaces follow as room for the next lines.

const FORMAT = 1;
const headerSchema = z.object({ wordtable: z.literal('journal'), format: z.literal(FORMAT) });
export const HEADER = Buffer.from(`${JSON.stringify({ wordtable: 'journal', format: FORMAT })}\n`);

/** A last line that is cut short is no damage: its action was never confirmed. */
export function scanJournal(bytes: Buffer): Scan | 'newer' {
  const headerEnd = bytes.indexOf(NEWLINE) + 1;
  const header = parseVersioned(bytes.toString('utf8', 0, headerEnd), FORMAT, headerSchema);
  if (header.is === 'newer') return 'newer';

  const scan = scanLines(bytes, headerEnd);
  // A first entry that is cut short may have been a whole game, so it is not passed over quietly.
  const onlyTorn = scan.lines.length === 0 && scan.end < bytes.length;
  return { ...scan, damaged: scan.damaged || onlyTorn || header.is === 'damaged' };
}
