import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Database } from '@main/storage/database';
import { savedGameIds } from '@main/storage/score-book';
import { addWordList, changeWordList, removeWordList } from '@main/storage/word-lists';
import type { HouseRules } from '@shared/games';
import { LANGUAGES } from '@shared/languages';
import { message } from '@shared/i18n';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { testLexicon } from '../../support/lexicon';
import { playUntil } from '../../support/simple-player';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

async function hosting(dataDir: string, options: Parameters<typeof startTestHost>[0] = {}) {
  const clock = new FakeClock();
  const host = await startTestHost({ dataDir, clock, seed: 1, ...options });
  onTestFinished(host.stop);
  const ana = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
  const setWords = (words: Partial<HouseRules['dictionary']>) => {
    const { rules } = ana.view.table;
    return ana.must({
      type: 'set-rules',
      rules: { ...rules, dictionary: { ...rules.dictionary, ...words } },
    });
  };
  return { host, clock, ana, setWords };
}

async function gameWithOneWord(dataDir: string) {
  const { host, ana } = await hosting(dataDir);
  const ben = await TestClient.join(host.port, { name: 'Ben' });
  await ana.must({ type: 'start' });
  await Promise.all(
    [ana, ben].map((each) => playUntil(each, (view) => view.table.match?.openWord)),
  );
  return { host, ana, id: ana.view.table.match!.id };
}

const NO_CATS = { name: 'No cats', use: 'ban', favoured: false } as const;

describe('a finished game', () => {
  it('is in the score book at once, and soon in a backup', async () => {
    const dataDir = tempFolder();
    const { host, ana, id } = await gameWithOneWord(dataDir);
    const backUp = vi.spyOn(host.database.keeper!, 'backUpWithin');
    await ana.must({ type: 'end-game' });
    expect(backUp).toHaveBeenCalledWith(2000);
    expect(savedGameIds(testDatabase(dataDir))).toEqual([id]);
  });
});

describe('a word list', () => {
  it.each([
    ['deleted', (database: Database, id: string) => removeWordList(database, id)],
    [
      'changed',
      (database: Database, id: string) => changeWordList(database, id, { ...NO_CATS, use: 'add' }),
    ],
    [null, () => undefined],
  ])('that is %s while a game is saved is spoken of as it resumes', async (fate, alter) => {
    const dataDir = tempFolder();
    const { id } = valueOf(addWordList(testDatabase(dataDir), NO_CATS, ['cat']));
    const { host, ana, setWords } = await hosting(dataDir);
    await setWords({ lists: [id] });
    await ana.must({ type: 'add-bot', level: 'easy' });
    await ana.must({ type: 'start' });
    await host.close({ save: true });

    alter(testDatabase(dataDir), id);
    const resumed = await hosting(dataDir, { table: { resume: host.view().id } });
    expect(resumed.ana.view.table.match!.pause!.why).toEqual(
      fate
        ? message('pausedBy.changedList', { name: 'No cats', fate })
        : message('pausedBy.restored'),
    );
  });

  it('that the command removes is dropped from the rules, with a notice', async () => {
    const dataDir = tempFolder();
    const { id } = valueOf(addWordList(testDatabase(dataDir), NO_CATS, ['cat']));
    const { host, setWords } = await hosting(dataDir);
    await setWords({ lists: [id] });
    removeWordList(testDatabase(dataDir), id);

    const reloaded = await TestClient.join(host.port, { token: host.hostToken });
    expect(reloaded.view.table.rules.dictionary.lists).toEqual([]);
    expect(reloaded.view.table.notice?.code).toBe('tableSays.listDropped');
    await reloaded.must({ type: 'add-bot', level: 'easy' });
    await reloaded.must({ type: 'start' });
  });

  it('that replaces the dictionary with too few words stops the game starting', async () => {
    const dataDir = tempFolder();
    const words = LANGUAGES.en.alphabet.slice(0, 19).map((letter) => `${letter}at`);
    const { id } = valueOf(
      addWordList(
        testDatabase(dataDir),
        { name: 'Week 1', use: 'replace', favoured: false },
        words,
      ),
    );
    const { ana, setWords } = await hosting(dataDir);
    await ana.must({ type: 'add-bot', level: 'easy' });
    await setWords({ lists: [id] });
    expect(ana.view.table.replacingNames).toEqual(['Week 1']);
    expect(await ana.act({ type: 'start' })).toMatchObject({
      why: message('tableSays.tooFewWords', { name: 'Week 1', count: 19 }),
    });
  });
});

describe('the house rules', () => {
  it('keep the choice of words across a change of game', async () => {
    const dataDir = tempFolder();
    const { id } = valueOf(addWordList(testDatabase(dataDir), NO_CATS, ['cat']));
    const { ana, setWords } = await hosting(dataDir);
    await setWords({ spelling: 'uk', lists: [id] });
    await ana.must({ type: 'choose-game', game: 'spellitony' });
    expect(ana.view.table.rules.dictionary).toMatchObject({ spelling: 'uk', lists: [id] });
  });

  it('of a game alone are kept, apart from those of hosted tables', async () => {
    const dataDir = tempFolder();
    const { ana } = await hosting(dataDir, { table: { name: 'Alone', mode: 'solo' } });
    await ana.must({ type: 'set-rules', rules: { ...ana.view.table.rules, turnSeconds: 77 } });
    await ana.must({ type: 'choose-game', game: 'spellitony' });
    await ana.must({ type: 'choose-game', game: 'wordspiel' });
    expect(ana.view.table.rules).toMatchObject({ turnSeconds: 77, hints: 'free' });
    const { host } = await hosting(dataDir);
    expect(host.view().rules).toMatchObject({ hints: 'off' });
    expect(host.view().rules.turnSeconds).not.toBe(77);
  });
});

it('a dictionary that throws inside a bot’s timer pauses the table, and is logged', async () => {
  const dataDir = tempFolder();
  const real = testLexicon();
  const lexicon = {
    ...real,
    dictionary: (...choice: Parameters<typeof real.dictionary>) => ({
      ...real.dictionary(...choice),
      offerableWords: () => {
        throw new Error('The dictionary is on fire.');
      },
    }),
  };
  const table = { name: 'Kitchen', mode: 'lan', game: 'spellitony' } as const;
  const { host, clock, ana } = await hosting(dataDir, { lexicon, table });
  await ana.must({ type: 'add-bot', level: 'easy' });
  await ana.must({ type: 'start' });
  for (let seconds = 0; seconds < 6 && !host.view().match?.pause; seconds++) clock.advance(1000);

  expect(host.view().match?.pause?.cause).toBe('fault');
  expect(host.hosted.troubles()).toEqual([
    message('storage.faultLogged', { path: join(dataDir, 'faults.log') }),
  ]);
  expect(readFileSync(join(dataDir, 'faults.log'), 'utf8')).toContain('The dictionary is on fire.');
});
