import { expect, it, onTestFinished } from 'vitest';
import { readPeople, renamePerson } from '@main/storage/people';
import { addWordList } from '@main/storage/word-lists';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { startTestHost } from '../../support/host';
import { HostClient } from '../../support/host-client';
import { valueOf } from '../../support/outcomes';

it('keeps a renaming that the score book made while the table was open', async () => {
  const host = await startTestHost();
  onTestFinished(() => host.stop());
  const ana = await TestClient.join(host.port, { name: 'Ana', token: host.hostToken });
  await TestClient.join(host.port, { name: 'Ben' });
  await ana.must({ type: 'start' });

  const database = testDatabase(host.dataDir);
  valueOf(renamePerson(database, readPeople(database)[0]!.id, 'Benjamin'));
  await ana.must({ type: 'end-game' });
  expect(readPeople(database).map(({ name }) => name)).toEqual(['Ana', 'Benjamin']);
});

it('knows who practises by name, and forgets a list that has been deleted', async () => {
  const host = await startTestHost();
  onTestFinished(() => host.stop());
  const window = await HostClient.enter(host.port, host.hostToken);
  const details = { name: 'Week 1', use: 'add', favoured: true } as const;
  const { id: listId } = valueOf(addWordList(testDatabase(host.dataDir), details, ['friend']));

  const mia = await window.call({ type: 'add-practiser', name: ' Mia\u3164' });
  const leo = await window.call({ type: 'add-practiser', name: 'Leo' });
  await window.call({ type: 'practice-question', personId: mia.id, listId });
  expect(await window.call({ type: 'add-practiser', name: 'mia' })).toEqual({ ...mia, listId });
  for (const name of [' ', '\u3164', '\u2800\u00ad']) {
    expect(await window.act({ type: 'add-practiser', name })).toMatchObject({
      why: { code: 'refused.blankName' },
    });
  }
  expect(await window.call({ type: 'practisers' })).toEqual([{ ...mia, listId }, leo]);

  await window.call({ type: 'remove-list', listId });
  expect(await window.call({ type: 'practisers' })).toEqual([leo, mia]);
});
