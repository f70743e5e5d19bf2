import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readList } from '../../../support/lists';
import { valueOf } from '../../../support/outcomes';
import { workbookOf } from '../../../support/workbook';

const FOLDER = 'test/fixtures/cases/real-lists';
const read = async (file: string | Uint8Array) => valueOf(await readList(Buffer.from(file)));
const wordsIn = async (file: string | Uint8Array) => (await read(file)).words.join(' ');
const sorted = (words: string) => words.trim().split(/\s+/).sort().join(' ');

test.each(readdirSync(FOLDER).filter((name) => !name.endsWith('.expected')))(
  'the sample %s gives the expected words',
  async (name) => {
    const expected = readFileSync(`${FOLDER}/${name.replace(/\.\w+$/, '.expected')}`, 'utf8');
    expect(await wordsIn(readFileSync(`${FOLDER}/${name}`))).toBe(sorted(expected));
  },
);

test.each([
  ['music(ally)', 'music musically'],
  ['ship (–ped, –ment)', 'ship shipped shipment'],
  ['toward (s)', 'toward towards'],
  ['baby(ies)', 'baby babies'],
  ['happy(-ness)', 'happy happiness'],
  ['hope(d/ing)', 'hope hoped hoping'],
  ['colo(u)r', 'color colour'],
  ['(un)tidy', 'tidy untidy'],
  ['goose/geese', 'goose geese'],
  ['box/es', 'box boxes'],
  ['realise/ize', 'realise realize'],
  ['apologise (apology + ise)', 'apologise'],
  ['swift(ly)*', 'swift swiftly'],
  ['rival†', 'rival'],
  ['rival²', 'rival'],
  ['rival[^1]', 'rival'],
  ['badger/SM', 'badger'],
  ['[rival](https://example.org/rival)', 'rival'],
  ['~~rival~~', 'rival'],
  ['<span class="a b">caf&eacute;</span>&nbsp;', 'cafe'],
  ['{{c1::rival}}', 'rival'],
])('%s gives %s however the list is laid out', async (entry, words) => {
  const entries = ['otter', entry, 'heron', 'stoat'];
  const files = [
    ...['\n', ', ', ';', ' ', '\t'].map((gap) => entries.join(gap)),
    entries.map((each, index) => `${index + 1}. ${each} - a thing to learn`).join('\n'),
    workbookOf({ Sheet1: entries.map((each) => [each]) }),
  ];
  for (const file of files) {
    expect(await wordsIn(file), String(file)).toBe(sorted(`otter heron stoat ${words}`));
  }
});

test.each([
  ['goose / geese\nfoot / feet', 'goose geese foot feet'],
  ['bat(animal)\nrun(v)\nowl /aʊl/', 'bat run owl'],
  ['(un)tidy\notter', 'tidy untidy otter'],
  ['2\ngoose/geese\nfoot/feet', 'goose geese foot feet'],
  ['3\notter/12,7\nwade/aB po:verb\nheron', 'otter wade heron'],
  ['<h2>River life</h2>\n<ul>\n<li>otter</li><li>heron</li>\n</ul>', 'otter heron'],
  ['---\ntitle: Rivers\n---\n- **otter**: it swims\n- `heron`', 'otter heron'],
  ['#separator:Semicolon\n#deck column:1\nPets;cat;it purrs\nFarm;hen;it lays', 'cat hen'],
  ['#separator:Pipe\n#columns:item|gloss\ncat|it purrs\nhen|it lays', 'cat hen'],
  ['#separator:tab\n#tags column:3\ncat,it purrs,pets\nhen,it lays,farm', 'cat hen'],
  ['#html:false\nCAT\tIT PURRS\nhen\tit lays\nowl\tit hoots', 'cat hen owl'],
  ['otter heron stoat\nmarsh, reed, willow, pond', 'otter heron stoat marsh reed willow pond'],
  ['otter heron stoat vole\n\nmarsh\nreed', 'otter heron stoat vole marsh reed'],
  ['Otter heron stoat vole\n\nmarsh reed pond', 'otter heron stoat vole marsh reed pond'],
  ['hot air balloon\nmarsh\nreed', 'marsh reed'],
])('%j gives %s', async (file, words) => expect(await wordsIn(file)).toBe(sorted(words)));

test('it asks when either side of a flash card could be the words', async () => {
  expect((await read('#separator:tab\nbig\tlarge, huge\nsmall\ttiny')).layout.isUnsure).toBe(true);
});

test('an ending is no note, and a form takes the capitals of its list', async () => {
  const { given } = await read('Ship (–ped, –ment)\nSwift(ly)\nOtter (it swims)');
  expect([...given]).toEqual([['otter', { note: 'it swims' }]]);
});
