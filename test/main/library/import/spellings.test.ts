import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readList } from '../../../support/lists';
import { reasonOf } from '../../../support/outcomes';

const FOLDER = 'test/fixtures/cases/word-files';
const EXPECTED = readFileSync(`${FOLDER}/expected.txt`, 'utf8').trim().split('\n');

const WORDS = ['because', 'café', 'friend', 'island', 'knight', 'people'];
const MEANINGS = [
  'for the reason that',
  'a place for coffee, or tea',
  'someone you like',
  'land with water all round',
  'a soldier on a horse',
  'more than one person',
];

const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
const lines = (write: (word: string, number: number, meaning: string) => string) =>
  WORDS.map((word, index) => `${write(word, index + 1, MEANINGS[index]!)}\n`).join('');
const plain = lines((word) => word);
const table = lines((word, _, meaning) => `${word},"${meaning}"`);

async function wordsIn(file: string | Uint8Array) {
  const read = await readList(file);
  if (!read.ok) return reasonOf(read);
  return read.value.layout.isUnsure ? 'asks for the column' : read.value.words;
}

test.each(readdirSync(FOLDER))('the sample %s gives the expected words', async (name) => {
  expect(await wordsIn(readFileSync(`${FOLDER}/${name}`))).toEqual(EXPECTED);
});

test('a long clean list comes through whole', async () => {
  const text = readFileSync('test/fixtures/cases/word-list.txt', 'utf8');
  expect(await wordsIn(text)).toEqual(text.trim().split('\n').sort());
});

describe('one list gives the same words', () => {
  test.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\uFEFF${plain}`),
      'UTF-16 LE': Buffer.from(`\uFEFF${table}`, 'utf16le'),
      'UTF-16 BE': Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16(),
      'UTF-16 LE with no mark': Buffer.from(plain, 'utf16le'),
      'UTF-16 BE with no mark': Buffer.from(plain, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(plain, 'latin1'),
      'Windows-1252 with bullets and curly quotes': Buffer.from(
        lines((word) => `\x95 \x93${word}\x94`),
        'latin1',
      ),
      'UTF-8 that was once misread': plain.replace('é', 'Ã©'),
      'accents as separate marks': plain.normalize('NFD'),
      'ligatures and invisible characters': plain.replace('isl', 'is\u00ADl\u200B'),
      'full-width letters': plain.replace('people', 'ｐｅｏｐｌｅ'),
      'two files joined, each with a mark': `\uFEFF${plain}\uFEFF${plain}`,
      'an end-of-file mark': `${plain}\x1a`,
    }),
  )('in %s', async (_, file) => expect(await wordsIn(file)).toEqual(EXPECTED));

  test.each(
    Object.entries({
      'Windows line ends': plain.replaceAll('\n', '\r\n'),
      'old Mac line ends': table.replaceAll('\n', '\r'),
      'doubled returns': plain.replaceAll('\n', '\r\r\n'),
      'line separators': plain.replaceAll('\n', '\u2028'),
      'no last line end': plain.trim(),
      'blank rows': `\n\n${plain.replaceAll('\n', '\n\n')}`,
      'a blank row after the first word': plain.replace('\n', '\n\n'),
      'spaces around': lines((word) => `  ${word}\u00A0 `),
      'tabs before': lines((word) => `\t${word}`),
      'uneven indents': lines((word, number) => '\t'.repeat(number % 2) + word),
      capitals: plain.toUpperCase(),
      'only the first word in capitals': capital(plain),
      repeats: plain + plain.toUpperCase(),
      quotes: lines((word) => `"${word}"`),
      'an unclosed quote': `"${lines((word) => `${word},`)}`,
      'trailing commas': lines((word) => `${word},,`),
      'full stops': lines((word) => `${capital(word)}.`),
      'stars for tricky words': plain.replace('knight', 'knight*'),
      'bold marks': lines((word) => `**${word}**`),
      'a JSON array': JSON.stringify(WORDS),
    }),
  )('with %s', async (_, file) => expect(await wordsIn(file)).toEqual(EXPECTED));

  test.each([',', ', ', ';', ' ; ', '\t', ' ', '   ', '|', ' • '])('parted by %j', async (gap) => {
    const threes = `${WORDS.slice(0, 3).join(gap)}\n${WORDS.slice(3).join(gap)}\n`;
    const ragged = `${WORDS.slice(0, 4).join(gap)}\n${WORDS.slice(4).join(gap)}\n`;
    const titled = `Year 4 spelling, week 12\n\n${WORDS.join(gap)}`;
    const headed = `Words\n${WORDS.join(gap)}`;
    for (const file of [WORDS.join(gap), threes, ragged, titled, headed]) {
      expect(await wordsIn(file), file).toEqual(EXPECTED);
    }
  });

  test.each([
    ...[
      '#. ',
      '#.',
      '#) ',
      '(#) ',
      '# ',
      '#: ',
      '# - ',
      '#.\t',
      '#\t',
      '#,',
      '#;',
      '0#.  ',
      '1.# ',
    ],
    ...['- ', '-', '* ', '• ', '•\t', '\uF0B7\t', 'o\t', '– ', '→ ', '☐ ', '[ ] ', '- [x] '],
    ...['a) ', 'b. ', 'iv. '],
  ])('marked %j', async (marker) => {
    const file = lines((word, number) => marker.replace('#', String(number)) + word);
    expect(await wordsIn(file)).toEqual(EXPECTED);
    expect(await wordsIn(`Spellings for Friday\n${file}`)).toEqual(EXPECTED);
  });

  test.each([
    'Word\n',
    'word\n',
    'WORDS\n',
    'Spelling\n',
    'Words:\n',
    '"Word"\n',
    'Term\n',
    'Week 12\n',
    'Spelling list\nName: ________\nDate: 12 March\n\n',
    'Year 4 spelling, week 12\n',
    'Mrs Patel’s class\n\n',
    'My favourite things\n',
    'Homework\n\n',
    'Homework\n========\n',
    '# Homework\n',
    'Tricky ones:\n',
    '```text\n',
    'Report,Spring list\nExported,2030-01-01\n\nWord\n',
    'Spelling test 3\n\nWord\n',
  ])('under %j', async (title) => expect(await wordsIn(title + plain)).toEqual(EXPECTED));

  test.each(
    Object.entries({
      'a one-word title over numbers': `Homework\n${lines((word, n) => `${n}. ${capital(word)}`)}`,
      'numbers along one line': WORDS.map((word, index) => `${index + 1}. ${word}`).join(' '),
      'headings between the words': `Week 1\n${plain.replace('island', '\nWeek 2\nisland')}`,
      'labelled lines': 'Week 1: because, café, friend\nWeek 2: island, knight, people\n',
      'labelled lines with spaces': 'Week 1: because café friend\nWeek 2: island knight people\n',
      'labelled rows': 'Week 1,because,café,friend\nWeek 2,island,knight,people\n',
      'a label on one line': `Words: ${WORDS.join(', ')}.`,
      'a title over one line': `Homework\n${WORDS.join(', ')}`,
      'a phrase as title over spaces': `My favourite things\n\n${WORDS.join(' ')}`,
      'meanings and no header': table,
      'meanings, no header and every row twice': table + table,
      'meanings that are not quoted': `Word,Meaning\n${lines((w, _, m) => `${w},${m}`)}`,
      'meanings first': `Meaning;Word\n${lines((word, _, meaning) => `${meaning};${word}`)}`,
      'meanings first and no header': lines((word, _, meaning) => `${meaning}\t${word}`),
      'meanings over two lines': `Word,Meaning\n${table.replaceAll(' the ', '\nthe\n')}`,
      'one-word meanings': `word,definition\n${lines((word, n) => `${word},${'abcdef'[n - 1]}ish`)}`,
      'some meanings missing': `because\n${table.slice(table.indexOf('\n') + 1)}`,
      'meanings after dashes': lines((word, _, meaning) => `${word} - ${meaning}`),
      'meanings after long dashes': lines((word, n, meaning) => `${n}. ${word}—${meaning}`),
      'meanings after colons': `Word: Meaning\n${lines((w, _, m) => `${capital(w)}: ${m}`)}`,
      'meanings after equals signs': lines((word, _, meaning) => `${word} = ${meaning}`),
      'meanings in brackets': lines((word, _, meaning) => `${word} (${meaning})`),
      'meanings lined up with spaces': lines((word, _, meaning) => word.padEnd(12) + meaning),
      'meanings after a space, under a header': `Word Meaning\n${lines((w, _, m) => `${w} ${m}`)}`,
      'parts of speech': lines((word, number) => `${word},${number > 1 ? 'noun' : 'conjunction'}`),
      'a week beside each word': lines((word) => `Week 1,${word}`),
      'counts beside each word': lines((word, number) => `${word} ${number * 100}`),
      'a title and a header': `Year 4 spelling, week 12\n\nNo.,Word,Meaning\n${lines((w, n, m) => `${n},${w},"${m}"`)}`,
      'a padded title': `Homework;;\n;;\nNr;Begriff;Bedeutung\n${lines((w, n, m) => `${n};${w};${m}`)}`,
      'a header that is not ours': `Item,What it means\n${table}`,
      'a header twice': `Word,Meaning\n${table}Word,Meaning\n${table}`,
      'a total at the foot': `Word,Letters\n${lines((w) => `${w},${w.length}`)}Total,35\n`,
      'quotes inside meanings': lines((word) => `${word},"a ""${word}"", say", 6" tall`),
      'an empty first column': `,Word\n${lines((word) => `,${word}`)}`,
      'a line that names the separator': `sep=;\nWord;Meaning\n${lines((w, _, m) => `${w};${m}`)}`,
      'a Markdown table': `| Word | Meaning |\n|---|---|\n${lines((w, _, m) => `| ${w} | ${m} |`)}`,
    }),
  )('with %s', async (_, file) => expect(await wordsIn(file)).toEqual(EXPECTED));
});

test.each([
  ['list\nname\nnumber\nword\n', ['list', 'name', 'number', 'word']],
  ['week year day term\n', ['day', 'term', 'week', 'year']],
  ['cat, word, level, dog\n', ['cat', 'dog', 'level', 'word']],
  ['1. word\n2. week\n3. year\n', ['week', 'word', 'year']],
  ['Monday\nTuesday\n', ['monday', 'tuesday']],
  ['Cat,Dog,Fox\nHen,Owl,Pig\n', ['cat', 'dog', 'fox', 'hen', 'owl', 'pig']],
  ['total\nsum\n', ['sum', 'total']],
  ['zebra', ['zebra']],
])('%j is all words, and no heading', async (file, words) => {
  expect(await wordsIn(file)).toEqual(words);
});

test('the letters that Windows-1252 adds to Latin-1 are read', async () => {
  expect(await wordsIn(Buffer.from('man\x9cuvre\nna\xefve\n', 'latin1'))).toEqual([
    'manoeuvre',
    'naive',
  ]);
});
