import { describe, expect, test } from 'vitest';
import { readList } from '../../../support/lists';
import { paragraph, wordDocumentOf } from '../../../support/word-document';
import { workbookOf, workbookParts, zipOf } from '../../../support/workbook';
import { valueOf, whyOf } from '../../../support/outcomes';

const read = (file: string | Uint8Array, column?: string) => readList(file, { column });
const wordsIn = async (...args: Parameters<typeof read>) => valueOf(await read(...args)).words;

test('whatever gives no word is listed with its line and the reason', async () => {
  const skipped = [
    ['ice cream', 'phrase'],
    ['well-known', 'hyphen'],
    ['-ing', 'hyphen'],
    ['привет', 'script'],
    ['猫', 'script'],
    ['mp3', 'digit'],
    ['this&that', 'symbol'],
    ['brand™', 'symbol'],
    ['I', 'short'],
    ['a'.repeat(65), 'long'],
    ['CAT', 'repeat'],
    ['Week 2', 'heading'],
  ] as const;
  const file = valueOf(await read(['cat', ...skipped.map(([text]) => text), 'dog'].join('\r\n')));
  expect(file.words).toEqual(['cat', 'dog']);
  const found = file.skipped.flatMap(({ reason, examples }) =>
    examples.map(({ line, text }) => ({ line, text, reason })),
  );
  expect(found).toEqual(
    skipped.map(([text, reason], index) => ({ line: index + 2, text: text.slice(0, 60), reason })),
  );
});

test('a Word file’s headings are shown as they were typed, and can be taken as words', async () => {
  const heading = (text: string) => paragraph(text, '<w:pStyle w:val="Titre1"/>');
  const [cat, dog] = [paragraph('cat'), paragraph('dog')];
  const file = wordDocumentOf(heading('Animals'), cat, dog, heading('Birds'), paragraph('owl'));
  const list = valueOf(await read(file));
  expect(list.words).toEqual(['cat', 'dog', 'owl']);
  expect(list.rows.flatMap(({ cells }) => cells)).toEqual([
    'Animals',
    'cat',
    'dog',
    'Birds',
    'owl',
  ]);
  expect(JSON.stringify(list)).not.toContain('#');
  const ticked = valueOf(await readList(file, { choices: { rows: { 3: true } } }));
  expect(ticked.words).toEqual(['birds', 'cat', 'dog', 'owl']);
});

test('a phrase stays a phrase among words, and lines are counted through quotes', async () => {
  expect(await wordsIn('cat, ice cream, dog')).toEqual(['cat', 'dog']);
  expect(await wordsIn('ice cream\ncat\nhot dog\nNew York\nfish finger')).toEqual(['cat']);
  const { skipped } = valueOf(await read('Word,Meaning\ncat,"a\npet"\nhot dog,a snack\n'));
  expect(skipped).toContainEqual({
    reason: 'phrase',
    count: 1,
    examples: [{ line: 4, text: 'hot dog' }],
  });
});

test('Cyrillic in an old Windows encoding is not taken for accented words', async () => {
  const file = valueOf(await read(Buffer.from('cat\n\xea\xee\xf2\n', 'latin1')));
  expect(file).toMatchObject({ words: ['cat'], skipped: [{ reason: 'script' }] });
});

describe('where the column of words is unclear', () => {
  const TWO_LANGUAGES = 'German,French\nkatze,chat\nhund,chien\n';

  test('it asks, with examples', async () => {
    expect(valueOf(await read(TWO_LANGUAGES))).toMatchObject({
      layout: { isUnsure: true },
      offered: [
        { name: 'German', examples: ['katze', 'hund'] },
        { name: 'French', examples: ['chat', 'chien'] },
        { name: 'all', examples: ['katze', 'chat'] },
      ],
    });
  });

  test.each([
    'big,large\nsmall,tiny\n',
    'big large\nsmall tiny\n',
    'Week 1\tWeek 2\tWeek 3\ncat\tdog\tfox\nhen\towl\tpig\n',
    'Word 1;Word 2\ncat;dog\n',
    'Animal,Colour,Food\ncat,red,pie\ndog,blue,jam\n',
    'cat,chat,a small pet\ndog,chien,a pet that barks\n',
    'knight a soldier on a horse\nisland land in the sea\nfriend someone you like\n',
  ])('it asks of %j', async (file) => expect(valueOf(await read(file)).layout.isUnsure).toBe(true));

  test.each(['French', ' french ', 'B', 'b', '2'])('%j picks one', async (column) => {
    expect(await wordsIn(TWO_LANGUAGES, column)).toEqual(['chat', 'chien']);
  });

  test('"all" takes every column of words, and no meanings', async () => {
    const file = 'cat,chat,a pet\ndog,chien,friend\nhen,poule,a bird\n';
    expect(await wordsIn(file, 'all')).toEqual(['cat', 'chat', 'chien', 'dog', 'hen', 'poule']);
  });

  test('a name that is asked for is a header, however it looks', async () => {
    expect(await wordsIn('foo,bar\ncat,chat\n', 'bar')).toEqual(['chat']);
    expect(await wordsIn('animal\ncat\n', 'animal')).toEqual(['cat']);
    expect(await wordsIn('Word\ncat\n', 'Word')).toEqual(['cat']);
    expect(await wordsIn('猫,Слово\ncat,dog\n', 'Слово')).toEqual(['dog']);
  });

  test('a wrong name is answered with the right ones', async () => {
    expect(whyOf(await read(TWO_LANGUAGES, 'Dutch'))).toMatchObject({
      code: 'importing.noSuchColumn',
      values: { asked: 'Dutch', names: expect.stringContaining('“German”, “French”') },
    });
  });
});

describe('a workbook', () => {
  const PETS = [
    ['No.', 'Word', 'Meaning'],
    [1, 'Cat', 'a pet'],
    [],
    [2, 'dog ', 'it barks & runs'],
  ];

  test('is read like any table, with its row numbers', async () => {
    const file = valueOf(
      await read(workbookOf({ Sheet1: [['Our pets', null], [], ...PETS, [3, true]] })),
    );
    expect(file).toMatchObject({ column: 'Word', words: ['cat', 'dog', 'true'] });
    expect(file.skipped[0]?.examples.map(({ line }) => line)).toEqual([1, 3]);
  });

  test('may have empty sheets, hidden ones and notes', async () => {
    const sheets = {
      Empty: [],
      _Old: [['Word'], ['owl']],
      Notes: [['Made for class four']],
      Pets: PETS,
    };
    expect(await wordsIn(workbookOf(sheets))).toEqual(['cat', 'dog']);
  });

  test('with words on two sheets asks which', async () => {
    const file = workbookOf({ Pets: PETS, Birds: [['Word'], ['owl']] });
    const { layout, offered } = valueOf(await read(file));
    expect(layout.isUnsure).toBe(true);
    expect(offered.map(({ name }) => name)).toEqual([
      'Pets: Word',
      'Pets: Meaning',
      'Birds: Word',
      'all',
    ]);
    expect(await wordsIn(file, 'Birds: Word')).toEqual(['owl']);
    expect(await wordsIn(file, 'pets')).toEqual(['cat', 'dog']);
    expect(await wordsIn(file, 'all')).toEqual(['cat', 'dog', 'owl']);
    expect(whyOf(await read(file, 'Word')).code).toBe('importing.ambiguousColumn');
  });

  test('may have inline, part-bold and worked-out text, as other programs write it', async () => {
    const cells = [
      '<x:c t="inlineStr"><x:is><x:r><x:t>k</x:t></x:r> <x:r><x:t>night</x:t></x:r></x:is></x:c>',
      '<x:c t="inlineStr"><x:is><x:t>owl_x000D_</x:t><x:rPh><x:t>aul</x:t></x:rPh></x:is></x:c>',
      '<x:c t="str"><x:f>LOWER("HEN")</x:f><x:v>hen</x:v></x:c>',
      '<x:c t="e"><x:v>#REF!</x:v></x:c>',
    ];
    const rows = cells.map((cell) => `<x:row>${cell}</x:row>`).join('');
    const parts = {
      ...workbookParts({ Sheet1: [] }),
      'xl/worksheets/sheet1.xml': `<x:worksheet xmlns:x="x"><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
    };
    expect(valueOf(await read(zipOf(parts)))).toMatchObject({
      words: ['hen', 'knight', 'owl'],
      skipped: [],
    });
  });
});
