import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type LanguageId, LANGUAGES } from '@shared/languages';
import { readList } from '../../../support/lists';
import { valueOf } from '../../../support/outcomes';

const FOLDER = 'test/fixtures/cases/lists';
const linesOf = (path: string) =>
  existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
const read = async (...args: Parameters<typeof readList>) => valueOf(await readList(...args));

test.each(readdirSync(FOLDER).filter((name) => /\.(txt|csv|tsv)$/.test(name)))(
  'the sample %s gives its words and sentences',
  async (name) => {
    const stem = `${FOLDER}/${name.replace(/\.\w+$/, '')}`;
    const { words, entries, layout } = await read(readFileSync(`${FOLDER}/${name}`), {
      language: LANGUAGES[name.slice(0, 2) as LanguageId],
      column: stem.endsWith('-all') ? 'all' : undefined,
    });
    expect(layout.isUnsure).toBe(false);
    expect(words).toEqual(linesOf(`${stem}.expected`));
    expect(entries.map(({ word, note }) => `${word}\t${note}`)).toEqual(
      expect.arrayContaining(linesOf(`${stem}.sentences`)),
    );
  },
);

test.each([
  [
    'en',
    'Test: an exam\nChallenge: a hard task\nIsland: land\nReef: coral',
    'challenge island reef test',
  ],
  [
    'en',
    'Lesson 1:\nship, chin, chop,\nwhale.  CHALLENGE WORDS: shoulder, chimney',
    'chimney chin chop ship shoulder whale',
  ],
  ['en', 'Lesson 1\nWords with br, cr\n1. brick\n2. crab\n\nReview\n1. frog', 'brick crab frog'],
  ['en', 'Spelling Words/Group A 1. river 2. stone 3. under', 'river stone under'],
  [
    'fr',
    'Noms féminins : plage, dune,\nmarée.\nVerbes : 1er groupe : nager, plonger.',
    'dune maree nager plage plonger',
  ],
  ['en', 'focus\nchallenge\nreview\ntest', 'challenge focus review test'],
  ['en', 'run - verb - move\nsit - verb - rest', 'run sit'],
  ['en', "couldn’t\nwe'll\n'quoted'", "couldn't quoted we'll"],
  ['en', 'english,french,german\ncat,chat,katze\ndog,chien,hund', 'cat dog'],
  ['en', 'ventana,window\nqueso,cheese\nnube,cloud', 'cheese cloud window'],
  ['es', 'window,ventana\ncheese,queso\ncloud,nube', 'nube queso ventana'],
  ['es', 'window - la ventana\ncheese - el queso', 'queso ventana'],
  ['fr', 'le chat\nle chien\n\nLes oiseaux\nla poule', 'chat chien poule'],
  ['fr', 'aujourd’hui\ns’il\nse laver', "aujourd'hui laver s'il"],
] as const)('in %s, %j gives %s', async (id, file, expected) => {
  const { words, layout } = await read(file, { language: LANGUAGES[id] });
  expect([words.join(' '), layout.isUnsure]).toEqual([expected, false]);
});

test('each row shows what it gave, or why it gave nothing', async () => {
  const { rows, layout } = await read('No.,Word,Sentence\n1,cat,A cat sat.\n\n2,,It barks.');
  expect(layout.columns).toEqual(['ignore', 'word', 'sentence']);
  expect(rows.map(({ skipped, gives }) => skipped ?? gives.join())).toEqual([
    'heading',
    'cat',
    '',
    'wordless',
  ]);
});

test('her choices of columns and rows overrule the guess', async () => {
  const { entries, layout, rows } = await read('Front,Back\nbig,large\nsmall,tiny', {
    choices: { columns: ['sentence', 'word'], rows: { 0: true, 2: false } },
  });
  expect(layout.isUnsure).toBe(false);
  expect(entries).toEqual([
    { word: 'back', spelling: 'Back', note: 'Front' },
    { word: 'large', note: 'big' },
  ]);
  expect(rows[2]?.skipped).toBe('unwanted');
});
