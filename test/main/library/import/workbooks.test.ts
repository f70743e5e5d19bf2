import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWordFile } from '@main/library/import';
import { workbookParts, zipOf } from '../../../support/workbook';
import { reasonOf, valueOf } from '../../../support/outcomes';

const SHEET = 'xl/worksheets/sheet1.xml';
const PARTS = workbookParts({ Sheet1: [['cat'], ['dog']] });
const END_BYTES = 22;

const mainPartIs = (target: string) => ({
  '_rels/.rels': `<Relationships><Relationship Id="a" Target="${target}"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>`,
});

function eachPart<Content>(change: (name: string, xml: string) => [string, Content]) {
  return Object.fromEntries(Object.entries(PARTS).map(([name, xml]) => change(name, xml)));
}

function inUtf16(mark: string, order: (bytes: Buffer) => Buffer) {
  const start = `${mark}<?xml version="1.0" encoding="UTF-16"?>`;
  return zipOf(eachPart((name, xml) => [name, order(Buffer.from(start + xml, 'utf16le'))]));
}

function movedTo(folder: string, target: string) {
  const move = (name: string) => name.replace('xl/', folder).replace('workbook.xml', 'Book.xml');
  const parts = eachPart((name, xml) => [move(name), xml]);
  const strings = '<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>';
  const links = `${folder}_rels/Book.xml.rels`;
  parts[links] = parts[links]!.replace('</', `${strings}</`);
  return zipOf({ ...parts, ...mainPartIs(target) });
}

/** An old copy of the sheet lies after the others, and the directory does not list it. */
function withOldSheet() {
  const [zip, old] = [zipOf(PARTS), zipOf({ [SHEET]: '<worksheet/>' })].map((z) => Buffer.from(z));
  const directoryOf = (file: Buffer) => file.readUInt32LE(file.length - 6);
  const [at, oldPart] = [directoryOf(zip!), old!.subarray(0, directoryOf(old!))];
  const file = Buffer.concat([zip!.subarray(0, at), oldPart, zip!.subarray(at)]);
  file.writeUInt32LE(at + oldPart.length, file.length - 6);
  return file;
}

/** Each entry's size is in a Zip64 field, and the directory is found by a Zip64 end record. */
function inZip64() {
  // fflate will not write field 1, so it is written as 2 and renumbered.
  const extra = { 2: new Uint8Array([200, 0, 0, 0, 0, 0, 0, 0]) };
  const zip = Buffer.from(
    zipSync(
      eachPart((name, xml) => [name, strToU8(xml)]),
      { extra },
    ),
  );
  for (let at = zip.readUInt32LE(zip.length - 6); at < zip.length - END_BYTES;) {
    const field = at + 46 + zip.readUInt16LE(at + 28);
    zip.writeUInt32LE(0xffffffff, at + 24);
    zip.writeUInt16LE(1, field);
    at = field + 12;
  }
  const end = zip.length - END_BYTES;
  const records = Buffer.alloc(56 + 20);
  records.write('504b0606', 0, 'hex');
  records.writeUInt32LE(zip.readUInt16LE(end + 10), 32);
  records.writeUInt32LE(zip.readUInt32LE(end + 16), 48);
  records.write('504b0607', 56, 'hex');
  records.writeUInt32LE(end, 64);
  return Buffer.concat([zip.subarray(0, end), records, zip.subarray(end).fill(0xff, 8, 20)]);
}

test.each([
  ['its main part in another folder', movedTo('my data/', '/my%20data/book.xml')],
  ['its main part at the top', movedTo('', 'Book.xml')],
  ['parts in UTF-16', inUtf16('\ufeff', (bytes) => bytes)],
  ['parts in big-endian UTF-16', inUtf16('\ufeff', (bytes) => bytes.swap16())],
  ['parts in UTF-16 with no mark', inUtf16('', (bytes) => bytes)],
  ['backslashes in its names', zipOf(eachPart((name, xml) => [name.replaceAll('/', '\\'), xml]))],
  [
    'no compression',
    zipSync(
      eachPart((name, xml) => [name, strToU8(xml)]),
      { level: 0 },
    ),
  ],
  ['an old sheet that its directory leaves out', withOldSheet()],
  ['Zip64 records', inZip64()],
])('a workbook with %s is read', async (_, file) => {
  expect(valueOf(await readWordFile(file)).words).toEqual(['cat', 'dog']);
});

test.each([
  ['word/document.xml', 'Word document'],
  ['xl/workbook.bin', '.xlsb'],
])('a file whose main part is %s is named for what it is', async (part, cause) => {
  const file = zipOf({ ...mainPartIs(part), [part]: '<document/>' });
  expect(reasonOf(await readWordFile(file))).toContain(cause);
});

test('a workbook with any byte changed is read or refused, and never throws', async () => {
  const zip = inZip64();
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    await expect(readWordFile(Buffer.from(zip).fill(byte, at, at + 1))).resolves.toBeDefined();
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});
