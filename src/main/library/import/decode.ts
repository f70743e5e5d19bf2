import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Offered any others, the detector takes a short Spanish list for Polish. */
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'];

export function decode(bytes: Buffer): string {
  // A long list's first accent may be on its last line.
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  // It names none for what it takes to be binary, such as a list that begins with "BMW".
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? 'utf-8');
}
