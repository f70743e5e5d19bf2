import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { say } from '@shared/i18n';
import { readPeople, renamePerson } from '@main/storage/people';
import { TestClient } from '../../support/client';
import { startTestHost } from '../../support/host';
import { valueOf } from '../../support/outcomes';

/** Seats Ana and Ben and starts a game, after `spoil` has had the path of the file. */
async function gameAfter(spoil?: (path: string) => void) {
  const host = await startTestHost();
  onTestFinished(() => host.stop());
  const path = join(host.dataDir, 'people.json');
  spoil?.(path);
  const ana = await TestClient.join(host.port, { name: 'Ana', token: host.hostToken });
  await TestClient.join(host.port, { name: 'Ben' });
  await ana.must({ type: 'set-dealer', seatId: host.view().seats[0]!.seatId });
  const troubles = ana.view.you.host!.troubles.map((trouble) => say(trouble));
  await ana.must({ type: 'start' });
  expect(host.view()).toMatchObject({ phase: 'playing', match: { pause: null } });
  expect(new Set(host.view().seats.map(({ look }) => look!.picture)).size).toBe(2);
  const names = () => readPeople(host.dataDir).map(({ name }) => name);
  return { dataDir: host.dataDir, path, ana, troubles, names };
}

it('keeps a renaming that the score book made while the table was open', async () => {
  const { dataDir, ana, troubles, names } = await gameAfter();
  valueOf(renamePerson(dataDir, readPeople(dataDir)[0]!.id, 'Benjamin'));
  await ana.must({ type: 'end-game' });
  expect(names()).toEqual(['Ana', 'Benjamin']);
  expect(troubles).toEqual([]);
});

it('sets a damaged file aside, tells the host, and plays', async () => {
  const { dataDir, troubles, names } = await gameAfter((path) => writeFileSync(path, '{"form'));
  expect(troubles).toEqual([expect.stringContaining('The list of players was damaged')]);
  const [kept] = readdirSync(join(dataDir, 'set-aside'));
  expect(readFileSync(join(dataDir, 'set-aside', kept!), 'utf8')).toBe('{"form');
  expect(names()).toEqual(['Ben', 'Ana']);
});

it('leaves a newer file alone, and plays', async () => {
  const { path, troubles } = await gameAfter((path) => writeFileSync(path, '{"format":99}'));
  expect(troubles).toEqual([expect.stringContaining('newer Wordtable')]);
  expect(readFileSync(path, 'utf8')).toBe('{"format":99}');
});

it('plays when the file can be neither read nor written', async () => {
  const { troubles } = await gameAfter((path) => mkdirSync(path));
  expect(troubles).toEqual([expect.stringMatching(/list of players .* is a folder/)]);
});
