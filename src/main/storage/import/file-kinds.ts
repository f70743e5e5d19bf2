import { ImportError } from './sheet';

const COPY_AND_PASTE = 'Open it, copy the words and paste them in, or save them as a .txt file.';
const SAVE_AGAIN = 'Open it and save it as .xlsx or .csv.';

const WORD_DOCUMENT = `This is a Word document. ${COPY_AND_PASTE}`;

/** Files that people take for word lists, known by how they begin. Names can mislead. */
const BY_BEGINNING: [RegExp, string][] = [
  [/^\s*%PDF-/, `This is a PDF. ${COPY_AND_PASTE}`],
  [/^\{\\rtf/, `This is a rich text (RTF) document. ${COPY_AND_PASTE}`],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table|meta)/i,
    `This is a web page or an XML file. ${COPY_AND_PASTE}`,
  ],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|heix|mif1|avif))/s,
    'This is a picture, and Wordtable cannot read the words in it. Type or paste them instead.',
  ],
];

/** Office's older formats are all one kind of container, told apart by the parts inside. */
const OLD_OFFICE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const BY_OLD_OFFICE_PART: [string, string][] = [
  ['EncryptedPackage', 'This file has a password. Open it and save a copy without one.'],
  ['WordDocument', WORD_DOCUMENT],
  ['Workbook', `This is an old Excel file (.xls). ${SAVE_AGAIN}`],
];

const BY_ZIP_PART: [RegExp, string][] = [
  [/^word\//, WORD_DOCUMENT],
  [/^ppt\//, `This is a PowerPoint file. ${COPY_AND_PASTE}`],
  [/^xl\/workbook\.bin$/, `This is a binary Excel file (.xlsb). ${SAVE_AGAIN}`],
  [/^content\.xml$/, 'This is an OpenDocument file. Open it and save it as .xlsx, .csv or .txt.'],
  [/\.iwa$/, 'This is a Numbers or Pages file. Open it and export it as .xlsx, .csv or .txt.'],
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
  throw new ImportError(
    office?.[1] ?? 'This is an old Word or Excel file. Open it and save it as .txt or .xlsx.',
  );
}

/** Throws for a zip file that is not a workbook, saying what it is. `main` is its main part. */
export function refuseOtherZips(parts: readonly string[], main: string): void {
  const hasMain = parts.includes(main);
  const telling = hasMain ? [main] : parts;
  const known = BY_ZIP_PART.find(([pattern]) => telling.some((part) => pattern.test(part)));
  if (known) throw new ImportError(known[1]);
  if (!hasMain)
    throw new ImportError('This is a zip file. Unpack it, and choose the word list inside.');
}
