import { isUtf8 } from 'node:buffer';
import { message } from '@shared/i18n';
import type { Pacer } from '@main/pacer';
import { ImportError } from './sheet';

const CHUNK_BYTES = 256 * 1024;
const SAMPLE_BYTES = 64 * 1024;

/** The text of a file in any of the encodings that people save in, with `\n` for every line end. */
export async function decodeText(bytes: Buffer, pacer: Pacer): Promise<string> {
  const decoder = new TextDecoder(encodingOf(bytes));
  const parts: string[] = [];
  let endedOnReturn = false;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    // Only when it streams does Node 20 read Windows-1252 properly, and not as Latin-1.
    const part = decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true });
    const unread = endedOnReturn ? part.replace(/^\n/, '') : part;
    endedOnReturn = part.endsWith('\r');
    // `replace` would give a string in a million pieces, which stall the garbage collector.
    parts.push(unread.split(/\r\n?|[\v\f\x85\u2028\u2029]/).join('\n'));
    if (pacer.needsRest) await pacer.rest();
  }
  const text = parts.join('') + decoder.decode();
  const sample = text.slice(0, SAMPLE_BYTES);
  // A stray control character, such as DOS's end-of-file mark, does not make a file binary.
  if (countOf(/[^\P{Cc}\t\n]|\uFFFD/gu, sample) > 2 + sample.length / 50) {
    throw new ImportError(message('importing.notText'));
  }
  return text;
}

export function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';

  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES);
  // With no mark, UTF-16 shows as a zero beside each plain letter.
  if (countOf(/\0/g, sample) > sample.length / 4) {
    return sample.indexOf('\0') % 2 === 1 ? 'utf-16le' : 'utf-16be';
  }
  if (isUtf8(bytes) || sample.startsWith('\xef\xbb\xbf')) return 'utf-8';

  // Excel for Mac writes é, è, ï and ñ with bytes that Windows keeps for rare letters and signs.
  const macAccents = countOf(/[a-z][\x87-\x90]|[\x8e\x8f][a-z]|[a-z]\x95[a-z]/g, sample);
  // Its á, ó and ñ are Windows’s ‡ and dashes, so they count only where Spanish has them.
  const macSpanish = countOf(/\x87[a-z]|i\x97n\b|[aeiou]\x96[ao]s?(?=[\r\n\t;,]|$)/g, sample);
  return macAccents + macSpanish > countOf(/[\xc3\xe0-\xfc]/g, sample)
    ? 'macintosh'
    : 'windows-1252';
}

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
