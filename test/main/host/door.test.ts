import { describe, expect, it, onTestFinished } from 'vitest';
import type { TableWish } from '@main/host';
import { recordsFor } from '@main/net/records';
import { MOST_WRONG_CODES } from '@main/runtime/door';
import { newToken } from '@main/runtime/tokens';
import { tablePath, tutorialPath } from '@shared/protocol';
import type { Hello } from '@shared/protocol/client-messages';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, startTestRoom } from '../../support/host';
import { RoomClient } from '../../support/room-client';
import { tempFolder } from '../../support/temp-folder';

const NAMES = /Ana|Ivy|Oak/;

/** Says hello with nothing but what is given. Answers `in`, or the code of the refusal. */
async function tryDoor(port: number, hello: Partial<Hello> = {}) {
  const client = new RoomClient(port);
  const farewell = await client.join({ name: 'Zed', code: undefined, ...hello }).then(
    () => undefined,
    () => client.closed,
  );
  if (farewell) expect(JSON.stringify(client.received)).not.toMatch(NAMES);
  return { client, is: farewell?.why.code ?? 'in', values: farewell?.why.values };
}

const outcome = async (port: number, hello?: Partial<Hello>) => (await tryDoor(port, hello)).is;
const deviceOf = (client: RoomClient) => client.all('welcome')[0]!.device;

async function openTable(dataDir = tempFolder(), table?: TableWish) {
  const host = await startTestHost({ dataDir, table });
  onTestFinished(host.stop);
  const owner = await new RoomClient(host.port).join({ token: host.hostToken, name: 'Ana' });
  return {
    ...host,
    owner,
    knocks: async (count: number) =>
      (await owner.until(({ you }) => you.host!.knocks.length === count)).you.host!.knocks,
    told: () => owner.until(({ table }) => table.invite.code === null),
    /** Waits until a guest has a place. */
    settle: async (guest: RoomClient) => void (await guest.until(({ you }) => you.seats.length)),
    remove: () => owner.must({ type: 'remove-player', seatId: host.view().seats.at(-1)!.seatId }),
  };
}

async function openClass(dataDir = tempFolder(), resume?: string, clock?: FakeClock) {
  const host = await startTestRoom({ dataDir, room: resume ? { resume } : 'new', clock });
  onTestFinished(() => host.close({ save: false }));
  const owner = await RoomClient.enter(host.port, host.hostToken);
  const [known] = host.view().classes;
  if (known) await owner.must({ type: 'choose-class', classId: known.id });
  else await owner.must({ type: 'new-class', name: 'Oak', names: ['Ivy'] });
  return {
    ...host,
    owner,
    knocks: async (count: number) =>
      (await owner.as('teacher', ({ knocks }) => knocks.length === count)).knocks,
    told: () => owner.as('teacher', ({ invite }) => invite.code === null),
    settle: async (guest: RoomClient) =>
      void (await guest.must({ type: 'type-name', name: 'Ivy' })),
    remove: () => owner.must({ type: 'remove-pupil', pupilId: host.view().pupils[0]!.id }),
  };
}

describe.each([
  ['table', openTable],
  ['class', openClass],
] as const)('the door of a %s', (_kind, open) => {
  it('is shut, on loopback too, to all but the invitation, the code and the host', async () => {
    const { port, view, hosted, hostToken } = await open();
    const { secret, code } = view().invite;
    for (const role of ['player', 'spectator', 'screen'] as const) {
      expect(await outcome(port, { role })).toBe('door.needsCode');
    }
    expect(await outcome(port, { device: newToken() })).toBe('door.needsCode');
    expect(await outcome(port, { code: 'nope' })).toBe('door.wrongCode');
    const advertised = recordsFor(hosted.summary(), '10.0.0.1', port).flatMap(({ data }) => data);
    expect(advertised.join()).not.toMatch(NAMES);
    expect(advertised.join()).toContain('code=1');

    expect(await outcome(port, { code: secret })).toBe('in');
    expect(await outcome(port, { code: ` ${code} ` })).toBe('in');
    expect(await outcome(port, { token: hostToken })).toBe('in');
  });

  it('lets a knock in with one press, once, and shows it to no screen', async () => {
    const { port, owner, knocks, hostToken } = await open();
    const { client: screen } = await tryDoor(port, { token: hostToken, role: 'screen' });
    const knock = newToken();
    const { is, values } = await tryDoor(port, { knock, name: 'Sam smells' });
    expect(is).toBe('door.waiting');
    const [{ number }] = await knocks(1);
    expect(values).toEqual({ number });
    expect(await outcome(port, { knock })).toBe('door.waiting');
    expect(JSON.stringify(owner.received)).not.toContain('smells');

    await owner.must({ type: 'answer-knock', number, allow: true });
    const { client } = await tryDoor(port, { knock });
    expect(await outcome(port, { device: deviceOf(client) })).toBe('in');
    expect(await outcome(port, { knock })).toBe('door.waiting');
    const [again] = await knocks(1);
    const answer = { type: 'answer-knock', number: again.number, allow: true } as const;
    for (const guest of [client, screen]) expect((await guest.act(answer)).ok).toBe(false);
    expect(JSON.stringify([screen.received, client.received])).not.toContain('wasRemoved');
  });

  it('bounds knocks, counting those that were turned away', async () => {
    const { port, owner, knocks } = await open();
    const secrets = Array.from({ length: 5 }, newToken);
    for (const knock of secrets) await tryDoor(port, { knock });
    for (const { number } of await knocks(5)) {
      await owner.must({ type: 'answer-knock', number, allow: false });
    }
    expect(await outcome(port, { knock: secrets[0] })).toBe('door.turnedAway');
    expect(await outcome(port, { knock: newToken() })).toBe('door.tooManyKnocks');
  });

  it('leaves only scanning and knocking after too many wrong codes, and says so', async () => {
    const { port, owner, view, told } = await open();
    const { secret, code } = view().invite;
    expect(await outcome(port, { code: newToken() })).toBe('door.oldLink');
    for (let tried = 0; tried < MOST_WRONG_CODES; tried++) {
      expect(await outcome(port, { code: 'nope' })).toBe('door.wrongCode');
    }
    await told();
    expect(await outcome(port, { code: code! })).toBe('door.tooManyCodes');
    expect(await outcome(port, { code: secret })).toBe('in');
    expect(await outcome(port, { knock: newToken() })).toBe('door.waiting');

    await owner.must({ type: 'change-code' });
    expect(await outcome(port, { code: view().invite.code! })).toBe('in');
  });

  it('knows a device next week, even one that only watched, though the codes are new', async () => {
    const dataDir = tempFolder();
    const first = await open(dataDir);
    const { secret } = first.view().invite;
    const { client } = await tryDoor(first.port, { code: secret, role: 'screen' });
    await first.close({ save: false });

    const { port } = await open(dataDir);
    expect(await outcome(port, { code: secret })).toBe('door.oldLink');
    expect(await outcome(port, { device: deviceOf(client) })).toBe('in');
  });

  it('changes both codes on a removal, and only the host can let that device back', async () => {
    const dataDir = tempFolder();
    const first = await open(dataDir);
    const old = first.view().invite;
    const { client } = await tryDoor(first.port, { code: old.secret });
    const device = deviceOf(client);
    await first.settle(client);
    await first.remove();
    expect((await client.closed)?.cause).toBe('removed');
    for (const way of [{ code: old.secret }, { code: old.code! }, { token: client.token }]) {
      expect(await outcome(first.port, { name: 'Other', ...way })).not.toBe('in');
    }
    expect(await outcome(first.port, { device, code: first.view().invite.secret })).toBe(
      'door.removed',
    );
    await first.close({ save: false });

    const { port, owner, knocks } = await open(dataDir);
    expect(await outcome(port, { device })).toBe('door.removed');
    const knock = newToken();
    await tryDoor(port, { device, knock });
    const [{ number, wasRemoved }] = await knocks(1);
    expect(wasRemoved).toBe(true);
    await owner.must({ type: 'answer-knock', number, allow: true });
    expect(await outcome(port, { device, knock })).toBe('in');
    expect(await outcome(port, { device })).toBe('in');
  });

  it('can be opened to all, or locked to all but those who have a place', async () => {
    const { port, owner, view } = await open();
    await owner.must({ type: 'set-door', locked: false, needsCode: false });
    const { client, is } = await tryDoor(port);
    expect(is).toBe('in');

    await owner.must({ type: 'set-door', locked: true, needsCode: true });
    const ways = [
      { code: view().invite.secret },
      { knock: newToken() },
      { device: deviceOf(client) },
    ];
    for (const way of ways) expect(await outcome(port, way)).toBe('dismissed.locked');
    expect(await outcome(port, { token: client.token })).toBe('in');
  });
});

it('keeps the family’s table and each class apart', async () => {
  const dataDir = tempFolder();
  const table = await openTable(dataDir);
  const { client: cousin } = await tryDoor(table.port, { code: table.view().invite.secret });
  await table.close({ save: false });

  const { port, owner, view, settle, close } = await openClass(dataDir);
  expect(await outcome(port, { device: deviceOf(cousin) })).toBe('door.needsCode');
  const { invite, classId } = view();
  const { client: ivy } = await tryDoor(port, { code: invite.secret });
  const device = deviceOf(ivy);
  await settle(ivy);
  await owner.must({ type: 'set-plan', bots: 'easy' });
  await owner.must({ type: 'start-tables' });
  const { pass } = await ivy.as('pupil', (seen) => seen.pass);
  const atTable = () => new TestClient(port, undefined, tablePath(pass!.tableId));
  await atTable().join({ token: pass!.token, device });
  await expect(atTable().join({ name: 'Zed', device })).rejects.toThrow('locked');
  await owner.must({ type: 'finish-tables', when: 'now' });
  await owner.as('teacher', ({ groups }) => groups.every(({ phase }) => phase !== 'playing'));

  await owner.must({ type: 'new-class', name: 'Elm', names: ['Quentin'] });
  await ivy.closed;
  expect(JSON.stringify(ivy.received)).not.toMatch(/Elm|Quentin/);
  expect(await outcome(port, { device, token: ivy.token })).toBe('door.needsCode');
  expect(await outcome(port, { code: invite.secret })).toBe('door.oldLink');
  await owner.must({ type: 'choose-class', classId: classId! });
  expect(await outcome(port, { device })).toBe('in');
  await close({ save: false });

  expect(await outcome((await openTable(dataDir)).port, { device })).toBe('door.needsCode');
});

it('keeps a visitor at a class that is open to all when somebody else is removed', async () => {
  const { port, owner, settle, remove } = await openClass();
  await owner.must({ type: 'set-door', locked: false, needsCode: false });
  const { client: removed } = await tryDoor(port);
  const { client: visitor } = await tryDoor(port);
  await settle(removed);
  await remove();
  expect((await removed.closed)?.cause).toBe('removed');
  await settle(visitor);
  expect((await visitor.as('pupil')).role).toBe('pupil');
});

it('brings a saved table and a saved lesson back shut, with their tokens good', async () => {
  const dataDir = tempFolder();
  const again = {
    table: (resume: string) => openTable(dataDir, { resume }),
    class: (resume: string) => openClass(dataDir, resume),
  };
  for (const [kind, open] of [
    ['table', openTable],
    ['class', openClass],
  ] as const) {
    const first = await open(dataDir);
    await first.owner.must({ type: 'set-door', locked: false, needsCode: false });
    const { client } = await tryDoor(first.port);
    await first.settle(client);
    if (kind === 'table') await first.owner.must({ type: 'start' });
    const { tableId } = first.hosted.summary();
    await first.close({ save: true });

    const { port, close } = await again[kind](tableId);
    expect(await outcome(port)).toBe('door.needsCode');
    expect(await outcome(port, { token: client.token })).toBe('in');
    await close({ save: false });
  }
});

it('drops a knock that is not repeated', async () => {
  const clock = new FakeClock();
  const { port, view } = await openClass(tempFolder(), undefined, clock);
  await tryDoor(port, { knock: newToken() });
  expect(view().knocks).toHaveLength(1);
  clock.advance(10_000);
  expect(view().knocks).toEqual([]);
});

it('tells a stranger no name through a tutorial, which opens no door', async () => {
  const { port } = await openTable();
  const learner = new RoomClient(port, undefined, tutorialPath('wordspiel'));
  await learner.join({ name: 'Zed', code: undefined });
  expect((await learner.act({ type: 'check-network' })).ok).toBe(false);
  expect(await learner.must({ type: 'my-people' })).toEqual([]);
  expect(JSON.stringify(learner.received)).not.toMatch(NAMES);
  expect(await outcome(port, { device: deviceOf(learner) })).toBe('door.needsCode');
});
