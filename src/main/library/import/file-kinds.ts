import { message, type Message } from '@shared/i18n';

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
  [/^ppt\//, message('importing.kind.powerPoint')],
  [/^xl\/workbook\.bin$/, message('importing.kind.xlsb')],
  [/^content\.xml$/, message('importing.kind.openDocument')],
  [/\.iwa$/, message('importing.kind.iWork')],
];

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));
}

/** Says what a file is, if it is of a kind that is known and cannot be read. */
export function otherKindOf(bytes: Buffer): Message | undefined {
  if (bytes.subarray(0, OLD_OFFICE.length).equals(OLD_OFFICE)) {
    const office = BY_OLD_OFFICE_PART.find(([part]) => bytes.includes(part, 0, 'utf16le'));
    return office?.[1] ?? message('importing.kind.oldOffice');
  }
  const beginning = bytes.toString('latin1', 0, 256);
  return BY_BEGINNING.find(([pattern]) => pattern.test(beginning))?.[1];
}

/** Says what a zip file is that is no .xlsx or .docx, by the names of its parts. */
export function otherZipKindOf(parts: readonly string[]): Message {
  const known = BY_ZIP_PART.find(([pattern]) => parts.some((part) => pattern.test(part)));
  return known?.[1] ?? message('importing.kind.zip');
}
