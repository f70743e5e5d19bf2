import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWordFile } from '@main/library/import';
import { MAX_IMPORT_BYTES, MAX_IMPORT_WORDS } from '@shared/library/word-import';
import { manyWords } from '../../../support/many-words';
import { workbookOf, workbookParts, zipOf } from '../../../support/workbook';
import { reasonOf, valueOf } from '../../../support/outcomes';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const oldOffice = (part: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(part, 'utf16le')]);
const WORKBOOK = workbookOf({
  Sheet1: [
    ['Word', 'Meaning'],
    ['cat', 'a pet'],
    [true, 1],
  ],
});

test.each([
  ['PDF', bytes('%PDF-1.7\n1 0 obj')],
  ['Word document', oldOffice('WordDocument')],
  ['old Excel file (.xls)', oldOffice('Workbook')],
  ['password', oldOffice('EncryptedPackage')],
  ['rich text', bytes('{\\rtf1\\ansi cat}')],
  ['OpenDocument', zipOf({ mimetype: '', 'content.xml': '<o/>' })],
  ['Numbers or Pages', zipOf({ 'Index/Document.iwa': '' })],
  ['zip file', zipOf({ 'words.txt': 'cat' })],
  ['web page', bytes('<!DOCTYPE html><p>cat')],
  ['picture', bytes('\x89PNG\r\n\x1a\n')],
  ['not text', Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256))],
  ['damaged', WORKBOOK.subarray(0, -40)],
  ['damaged', zipOf({ ...workbookParts({ Sheet1: [] }), 'xl/worksheets/sheet1.xml': '<a><b>' })],
  ['empty', bytes('')],
  ['empty', bytes('\xef\xbb\xbf \r\n\r\n')],
  ['empty', bytes('\xff\xfe')],
  ['no words', bytes('1,2\n;;\n3,4\n')],
  ['no words', bytes('word,meaning,example\n')],
  ['no words', bytes('Word,Sentence\r\n')],
  ['no words', bytes('mot;définition;phrase\n')],
  ['empty', workbookOf({ Sheet1: [] })],
  ['over 20 MB', Buffer.alloc(MAX_IMPORT_BYTES + 1, 'cat\n')],
])('a refusal names its cause: %s', async (cause, file) => {
  expect(reasonOf(await readWordFile(file))).toContain(cause);
});

test('over a million words on one line are refused too', async () => {
  const file = Buffer.from(manyWords(MAX_IMPORT_WORDS + 1).join(','));
  expect(reasonOf(await readWordFile(file))).toMatch(/over a million words/);
});

test('a long file is sorted whole, reports its progress, and can be stopped', async () => {
  const words = manyWords(200_000);
  const file = Buffer.from(words.join('\r\n'));
  const shares: number[] = [];
  const read = await readWordFile(file, { onProgress: (share) => shares.push(share) });
  expect(valueOf(read).words.join()).toBe(words.sort().join());
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));

  const stop = new AbortController();
  const stopped = await readWordFile(file, { signal: stop.signal, onProgress: () => stop.abort() });
  expect(reasonOf(stopped)).toMatch(/stopped/);
});

async function expectWordsOrReason(file: Uint8Array) {
  const read = await readWordFile(file);
  if (!read.ok) return void expect(reasonOf(read)).toMatch(/^Th.*\.$/);
  const { words, column, columns, skipped } = read.value;
  expect(words).toEqual([...new Set(words)].filter((word) => /^[a-z]{2,64}$/.test(word)).sort());
  const shown = [
    ...skipped.flatMap(({ examples }) => examples.map(({ text }) => text)),
    ...columns.map(({ name }) => name),
  ];
  expect(shown.join()).not.toMatch(/\p{Cc}/u);
  // Each answer that a question offers must settle it.
  if (column === null) expect(columns.length).toBeGreaterThan(1);
  for (const { name } of column === null ? columns : []) {
    expect(valueOf(await readWordFile(file, { column: name })).column).toBe(name);
  }
}

test('fuzzing: any text gives clean words or a reason', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...',;\t"\n\n\n\r :-(|'),
    fc.constantFrom(
      'Word',
      'Meaning',
      'cat',
      'dog',
      'Café',
      '1.',
      '• ',
      'Week 1',
      'all',
      'A',
      '\x1b[2J',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const text = fc
    .array(piece, { maxLength: 40, size: 'max' })
    .map((all) => Buffer.from(all.join('')));
  await fc.assert(fc.asyncProperty(text, expectWordsOrReason), { seed: 7, numRuns: 1000 });
});

test('fuzzing: any mangled sample or workbook gives clean words or a reason', async () => {
  const folder = 'test/fixtures/cases/word-files';
  const samples = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`));
  const mangled = fc
    .tuple(
      fc.oneof(fc.constant(WORKBOOK), fc.constantFrom(...samples)),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 5 }),
    )
    .map(([file, changes]) => {
      const copy = Buffer.from(file);
      for (const [at, byte] of changes) copy[at % copy.length] = byte;
      return copy;
    });
  await fc.assert(fc.asyncProperty(mangled, expectWordsOrReason), { seed: 7, numRuns: 600 });
});
