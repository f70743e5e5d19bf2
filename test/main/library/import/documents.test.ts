import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocument } from '@main/library/import/documents';
import { inWorker } from '@main/library/import/in-worker';
import type { LanguageId } from '@shared/languages';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@shared/library/import';
import { valueOf } from '../../../support/outcomes';
import { cell, paragraph, table, wordDocumentOf } from '../../../support/word-document';
import { workbookOf, workbookParts, zipOf } from '../../../support/workbook';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const oldOffice = (part: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), utf16(part)]);
const PARTS = workbookParts({ Sheet1: [['cat'], ['dog']] });

const withSheet = (rows: string, strings = '') =>
  zipOf({
    ...PARTS,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  });

const withEachPart = (change: (name: string, xml: string) => [string, string | Buffer]) =>
  zipOf(Object.fromEntries(Object.entries(PARTS).map(([name, xml]) => change(name, xml))));

async function contentOf(file: Uint8Array, language: LanguageId = 'en') {
  const document = valueOf(await readDocument(file, language));
  return document.kind === 'text' ? document.text : document.sheets.map(({ rows }) => rows);
}

const refusal = (code: string) => ({ ok: false, why: { code: `importing.${code}` } });

describe('text', () => {
  const TEXT = 'año\ncafé\nbecause\n';

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['UTF-16 with no mark', utf16(TEXT)],
    ['Windows-1252', latin1(TEXT.replaceAll('\n', '\r\n'))],
  ])('is read in %s', async (_, file) => {
    expect(await contentOf(file)).toBe(TEXT);
  });

  test('keeps an accent that first comes far down', async () => {
    expect((await contentOf(latin1(`${'cat\n'.repeat(80_000)}año`))).slice(-3)).toBe('año');
  });

  test.each(['BMW\nAudi', 'cat\ndog\n\x1a'])('%j is not taken for binary', async (text) => {
    expect(await contentOf(Buffer.from(text))).toBe(text);
  });
});

describe('a workbook', () => {
  test('gives its visible sheets, with blank rows and cells in place', async () => {
    const file = workbookOf({ _Old: [['owl']], Now: [['cat', 3], [], [null, 'dog']] });
    const rows = [
      ['cat', '3'],
      ['', ''],
      ['', 'dog'],
    ];
    expect(valueOf(await readDocument(file, 'en'))).toEqual({
      kind: 'sheets',
      sheets: [{ name: 'Now', rows }],
    });
  });

  test.each([
    ['en', ['true', 'false']],
    ['es', ['verdadero', 'falso']],
    ['fr', ['vrai', 'faux']],
  ] as const)('gives back the words that %s Excel made booleans', async (language, words) => {
    expect(await contentOf(workbookOf({ A: [[true, false]] }), language)).toEqual([[words]]);
  });

  const inline = (text: string) => `<row><c t="inlineStr"><is><t>${text}</t></is></c></row>`;

  test.each([
    ['parts in UTF-16', withEachPart((name, xml) => [name, utf16(`\ufeff${xml}`)])],
    ['backslashes in its names', withEachPart((name, xml) => [name.replaceAll('/', '\\'), xml])],
    ['cells that have no address', withSheet(inline('cat') + inline('dog'))],
  ])('with %s is read', async (_, file) => {
    expect(await contentOf(file)).toEqual([[['cat'], ['dog']]]);
  });
});

describe('a Word document', () => {
  test('with no table is text, with a line for each heading and list item', async () => {
    const item = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';
    const file = wordDocumentOf(
      paragraph('Animals', '<w:pStyle w:val="Titre1"/>'),
      paragraph('cat</w:t><w:tab/><w:t>a pet', item),
      paragraph(''),
      paragraph('d</w:t></w:r><w:r><w:t>og</w:t><w:br/><w:t>owl', item),
    );
    expect(await contentOf(file)).toBe('# Animals\ncat\ta pet\n\ndog\nowl');
  });

  test('gives a sheet for each table, and keeps the paragraphs around them', async () => {
    const file = wordDocumentOf(
      paragraph('Week 1'),
      table([cell('cat'), cell('a pet')]),
      paragraph('Week 2'),
      table([cell('owl')]),
      paragraph('Good luck!'),
    );
    expect(await contentOf(file)).toEqual([
      [['Week 1'], ['cat', 'a pet']],
      [['Week 2'], ['owl'], ['Good luck!']],
    ]);
  });

  test('keeps columns in line beside merged cells', async () => {
    const merged = table(
      [cell('Pupils', '<w:gridSpan w:val="2"/>')],
      [cell('Red', '<w:vMerge w:val="restart"/>'), cell('Ada')],
      [cell('', '<w:vMerge/>'), cell('Ben')],
    );
    expect(await contentOf(wordDocumentOf(merged))).toEqual([
      [
        ['Pupils', ''],
        ['Red', 'Ada'],
        ['', 'Ben'],
      ],
    ]);
  });
});

test.each([
  ['kind.pdf', latin1('%PDF-1.7\n1 0 obj')],
  ['kind.picture', latin1('\x89PNG\r\n\x1a\n')],
  ['kind.word', oldOffice('WordDocument')],
  ['kind.xls', oldOffice('Workbook')],
  ['kind.encrypted', oldOffice('EncryptedPackage')],
  ['kind.rtf', latin1('{\\rtf1\\ansi cat}')],
  ['kind.markup', latin1('<!DOCTYPE html><p>cat')],
  ['kind.xlsb', zipOf({ 'xl/workbook.bin': '' })],
  ['kind.openDocument', zipOf({ mimetype: '', 'content.xml': '<o/>' })],
  ['kind.iWork', zipOf({ 'Index/Document.iwa': '' })],
  ['kind.zip', zipOf({ 'words.txt': 'cat' })],
  ['notText', Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256))],
  ['damaged', zipOf(PARTS).subarray(0, -40)],
  ['damaged', zipOf({ 'word/document.xml': '<w/>' })],
  ['empty', latin1('')],
  ['empty', latin1('\xef\xbb\xbf \r\n\r\n')],
  ['empty', workbookOf({ Sheet1: [] })],
])('a refusal names its cause: %s', async (code, file) => {
  expect(await readDocument(file, 'en')).toMatchObject(refusal(code));
});

test('a workbook with any byte changed is read or refused, and never throws', async () => {
  const zip = zipOf(PARTS);
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const changed = Buffer.from(zip).fill(byte, at, at + 1);
    await expect(readDocument(changed, 'en')).resolves.toHaveProperty('ok');
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

describe('on its own thread', () => {
  const sharingOneString = () =>
    withSheet(
      '<row><c t="s"><v>0</v></c></row>'.repeat(100_000),
      `<si><t>${'a'.repeat(2 ** 20)}</t></si>`,
    );

  function understated() {
    const file = Buffer.from(zipOf({ 'xl/workbook.xml': Buffer.alloc(2 * MAX_IMPORT_BYTES) }));
    // The unpacked size, in the part's own header and in the directory at the end.
    file.writeUInt32LE(100, 22);
    file.writeUInt32LE(100, file.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    return file;
  }

  const farCorner = () => withSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');

  test.each([
    ['too many bytes', 'tooBig', () => Buffer.alloc(MAX_IMPORT_BYTES + 1, 'cat\n')],
    ['too many rows', 'tooManyRows', () => Buffer.alloc(2 * MAX_IMPORT_ROWS + 2, 'a\n')],
    ['100,000 cells that share a 1 MB text', 'tooBigUnpacked', sharingOneString],
    ['a zip that understates its size', 'tooBigUnpacked', understated],
    ['a value in the far corner', 'tooManyCells', farCorner],
  ])('a file with %s is refused', async (_, code, fileOf) => {
    expect(await inWorker('previewRegister', [fileOf()])).toMatchObject(refusal(code));
  });

  test('reading can be stopped', async () => {
    const stop = new AbortController();
    const reading = inWorker('previewRegister', [latin1('cat')], stop.signal);
    stop.abort();
    expect(await reading).toMatchObject(refusal('stopped'));
  });
});
