import { message, type Message } from '@shared/i18n';
import { ImportError } from './sheet';

/** Files that people take for word lists, known by how they begin. Names can mislead. */
const BY_BEGINNING: [RegExp, Message][] = [
  [/^\s*%PDF-/, message('importing.kind.pdf')],
  [/^\{\\rtf/, message('importing.kind.rtf')],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table|meta)/i, message('importing.kind.markup')],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|heix|mif1|avif))/s,
    message('importing.kind.picture'),
  ],
];

/** Office's older formats are all one kind of container, told apart by the parts inside. */
const OLD_OFFICE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const BY_OLD_OFFICE_PART: [string, Message][] = [
  ['EncryptedPackage', message('importing.kind.encrypted')],
  ['WordDocument', message('importing.kind.word')],
  ['Workbook', message('importing.kind.xls')],
];

const BY_ZIP_PART: [RegExp, Message][] = [
  [/^word\//, message('importing.kind.word')],
  [/^ppt\//, message('importing.kind.powerPoint')],
  [/^xl\/workbook\.bin$/, message('importing.kind.xlsb')],
  [/^content\.xml$/, message('importing.kind.openDocument')],
  [/\.iwa$/, message('importing.kind.iWork')],
];

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));
}

/** Throws for a file of a kind that is known and cannot be read, saying which. */
export function refuseOtherKinds(bytes: Buffer): void {
  const beginning = bytes.toString('latin1', 0, 256);
  const known = BY_BEGINNING.find(([pattern]) => pattern.test(beginning));
  if (known) throw new ImportError(known[1]);
  if (!bytes.subarray(0, OLD_OFFICE.length).equals(OLD_OFFICE)) return;
  const office = BY_OLD_OFFICE_PART.find(([part]) => bytes.includes(part, 0, 'utf16le'));
  throw new ImportError(office?.[1] ?? message('importing.kind.oldOffice'));
}

/** Throws for a zip file that is not a workbook, saying what it is. `main` is its main part. */
export function refuseOtherZips(parts: readonly string[], main: string): void {
  const hasMain = parts.includes(main);
  const telling = hasMain ? [main] : parts;
  const known = BY_ZIP_PART.find(([pattern]) => telling.some((part) => pattern.test(part)));
  if (known) throw new ImportError(known[1]);
  if (!hasMain) throw new ImportError(message('importing.kind.zip'));
}
