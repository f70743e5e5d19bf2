import { expect, it, onTestFinished } from 'vitest';
import { readPeople, renamePerson } from '@main/storage/people';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { startTestHost } from '../../support/host';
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
