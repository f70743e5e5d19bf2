import { expect, onTestFinished, test } from 'vitest';
import { putWord } from '@main/library/list-words';
import { addWordList } from '@main/storage/word-lists';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { testLexicon } from '../../support/lexicon';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

test('a guest gets the teacher’s spelling and sentence first, while her list is in use', async () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  const details = { name: 'Week 1', use: 'add', favoured: true } as const;
  const given = new Map([['cafe', { spelling: 'café', note: 'We had tea there.' }]]);
  const { id } = valueOf(addWordList(database, details, ['cafe'], given));
  const host = await startTestHost({ dataDir, clock: new FakeClock(), seed: 1 });
  onTestFinished(host.stop);
  const ana = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
  const ben = await TestClient.join(host.port, { name: 'Ben' });
  const define = (word: string) => ben.must({ type: 'define', word });
  const hers = (base: string, text: string) => ({ base, partOfSpeech: 'Week 1', text });
  const ours = (word: string) => testLexicon().define(word)!.senses;
  expect(await define('cafe')).toEqual({ word: 'cafe', senses: ours('cafe') });

  const { rules } = ana.view.table;
  const dictionary = { ...rules.dictionary, lists: [id] };
  await ana.must({ type: 'set-rules', rules: { ...rules, dictionary } });
  await ana.must({ type: 'start' });
  expect(await define('cafe')).toEqual({
    word: 'cafe',
    spelling: 'café',
    senses: [hers('cafe', 'We had tea there.'), ...ours('cafe')],
  });

  valueOf(putWord(database, id, { spelling: 'café', note: 'It sells buns.' }, 'cafe'));
  host.hosted.wordListsChanged();
  expect(await define('cafes')).toEqual({
    word: 'cafes',
    senses: [hers('cafe', 'It sells buns.'), ...ours('cafes')],
  });
  expect(host.view().match?.pause).toBeNull();

  valueOf(putWord(database, id, { spelling: 'blorp', note: 'A wet sound.' }));
  host.hosted.wordListsChanged();
  expect(await define('blorp')).toEqual({ word: 'blorp', senses: [hers('blorp', 'A wet sound.')] });
  expect(host.view().match?.pause).toMatchObject({ why: { code: 'pausedBy.changedList' } });
});
