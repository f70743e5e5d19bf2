import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MAX_IMPORT_BYTES } from '@shared/word-import';
import type { Pacer } from '../pacer';
import { ImportError } from './sheet';

/** A chunk unpacks to at most a thousand times its size. */
const CHUNK_BYTES = 4096;

const TOO_BIG_UNPACKED =
  'This workbook unpacks to over 20 MB, the most that a word list can be. Save the words as .csv.';
export const DAMAGED_WORKBOOK =
  'This workbook is damaged or was cut short. Open it and save it again, as .xlsx or .csv.';

/** The names of a zip file's parts, and the size that it says they unpack to. */
export function listParts(zip: Buffer): { names: string[]; size: number } {
  const parts = { names: [] as string[], size: 0 };
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        parts.names.push(name);
        parts.size += originalSize;
        return false;
      },
    });
  } catch {
    throw new ImportError(DAMAGED_WORKBOOK);
  }
  return parts;
}

/** Unpacks the XML parts. The stated size refuses a big file at once; the true size is counted too. */
export async function unpackXml(
  zip: Buffer,
  statedSize: number,
  pacer: Pacer,
): Promise<Map<string, Buffer>> {
  if (statedSize > MAX_IMPORT_BYTES) throw new ImportError(TOO_BIG_UNPACKED);
  const parts = new Map<string, Buffer>();
  let size = 0;
  let failed = false;

  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) return void (failed = true);
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(part.name.toLowerCase(), Buffer.concat(chunks));
    };
    part.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    try {
      unzip.push(zip.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= zip.length);
    } catch {
      failed = true;
    }
    if (size > MAX_IMPORT_BYTES) throw new ImportError(TOO_BIG_UNPACKED);
    if (failed) throw new ImportError(DAMAGED_WORKBOOK);
    if (pacer.needsRest) await pacer.rest();
  }
  return parts;
}
