import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_IMPORT_WORDS } from '@shared/library/import';
import { readList } from '../../../support/lists';
import { manyWords } from '../../../support/many-words';
import { workbookOf } from '../../../support/workbook';
import { reasonOf, valueOf, whyOf } from '../../../support/outcomes';

const WORKBOOK = workbookOf({
  Sheet1: [
    ['Word', 'Meaning'],
    ['cat', 'a pet'],
    [true, 1],
  ],
});

test.each([
  '1,2\n;;\n3,4\n',
  'word,meaning,example\n',
  'Word,Sentence\r\n',
  'mot;définition;phrase\n',
])('%j has no words', async (text) => {
  expect(await readList(text)).toMatchObject({ why: { code: 'importing.noWords' } });
});

test('over a million words on one line are refused too', async () => {
  const file = Buffer.from(manyWords(MAX_IMPORT_WORDS + 1).join(','));
  expect(whyOf(await readList(file)).code).toBe('importing.tooManyWords');
});

async function expectWordsOrReason(file: Uint8Array) {
  const read = await readList(file);
  if (!read.ok) return void expect(reasonOf(read)).toMatch(/^Th.*\.$/);
  const { words, layout, offered, skipped } = read.value;
  expect(words).toEqual([...new Set(words)].filter((word) => /^[a-z']{2,64}$/.test(word)).sort());
  const shown = [
    ...skipped.flatMap(({ examples }) => examples.map(({ text }) => text)),
    ...offered.map(({ name }) => name),
  ];
  expect(shown.join()).not.toMatch(/\p{Cc}/u);
  // Each answer that a question offers must settle it.
  for (const { name } of layout.isUnsure ? offered : []) {
    expect(valueOf(await readList(file, { column: name })).column).toBe(name);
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
