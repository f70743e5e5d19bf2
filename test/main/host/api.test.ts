import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { RoomState } from '@main/classroom/state';
import { LIMITS } from '@main/net/limits';
import { derivedToken, screenTokenFor } from '@main/runtime/tokens';
import { listHosted } from '@main/storage/hosted';
import type { TableState } from '@main/table/state';
import { type Access, type Call, type CallName, CALLS } from '@shared/api';
import { allows } from '@shared/api/call';
import { HOST_SOCKET_PATH, PIECE_BYTES } from '@shared/api/host-socket';
import { WORD_CALLS } from '@shared/api/words';
import { PROTOCOL_VERSION, tutorialPath } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, startTestRoom } from '../../support/host';
import { HostClient } from '../../support/host-client';
import { invitationAt } from '../../support/invitations';
import { manyWords } from '../../support/many-words';
import { RoomClient } from '../../support/room-client';
import { copyOf, FAMILY, SCHOOL } from '../storage/released/helpers';

const NAMES = Object.keys(CALLS) as CallName[];
const BARS = ['refused.hostOnly', 'refused.localOnly', 'room.teacherOnly', 'refused.noHello'];

/** The calls that get past the door. Most are then refused for having no fields. */
async function callsOpenTo(client: Pick<TestClient, 'act'>) {
  const open = [];
  for (const type of NAMES) {
    const result = await client.act({ type } as Call);
    if (result.ok || !BARS.includes(result.why.code)) open.push(type);
  }
  return open;
}

const callsFor = (held: Access) => NAMES.filter((name) => allows(held, CALLS[name].access));

async function hosting(options: Parameters<typeof startTestHost>[0] = {}) {
  const host = await startTestHost({ clock: new FakeClock(), ...options });
  onTestFinished(host.stop);
  return { host, window: await HostClient.enter(host.port, host.hostToken) };
}

async function expectNoHostSocket(port: number, tokens: (string | undefined)[]) {
  for (const token of tokens) {
    await expect(HostClient.enter(port, token)).rejects.toThrow('unknown-token');
  }
}

describe('who may make each call', () => {
  it('at a table that a release saved', async () => {
    const dataDir = copyOf(FAMILY);
    const { id, state } = listHosted<TableState>(testDatabase(dataDir), ['lan'])[0]!;
    const released = state.members[0]!.token;
    const { host, window } = await hosting({ dataDir, table: { resume: id } });
    const guest = await TestClient.join(host.port, { name: 'Zia' });
    const oldHost = await TestClient.join(host.port, { token: released });
    expect(oldHost.view.you.host).toBeTruthy();

    for (const client of [
      guest,
      oldHost,
      await TestClient.join(host.port, { token: screenTokenFor(released) }),
      await TestClient.join(host.port, { token: host.hostToken, role: 'screen' }),
      await new TestClient(host.port, {}, tutorialPath('wordspiel')).join({ name: 'Zia' }),
    ]) {
      expect(await callsOpenTo(client)).toEqual(callsFor('guest'));
    }
    expect(await callsOpenTo(await TestClient.connect(host.port))).toEqual([]);
    const silent = new TestClient(host.port, {}, HOST_SOCKET_PATH);
    await silent.message('greeting');
    expect(await callsOpenTo(silent)).toEqual([]);
    await expectNoHostSocket(host.port, [
      undefined,
      guest.token,
      released,
      screenTokenFor(released),
    ]);

    await window.call({ type: 'host-table', tableName: 'Next', mode: 'lan' });
    await expect(TestClient.join(host.port, { token: released })).rejects.toThrow('unknown-token');
  });

  it('in a room that a release saved', async () => {
    const dataDir = copyOf(SCHOOL);
    const { id, state } = listHosted<RoomState>(testDatabase(dataDir), ['room'])[0]!;
    const host = await startTestRoom({ dataDir, room: { resume: id }, clock: new FakeClock() });
    onTestFinished(() => host.close({ save: false }));
    const { teacherToken } = state;
    const { deviceId } = state.attendance[0]!;
    const pupilToken = `${deviceId}-${derivedToken(teacherToken, `device ${deviceId}`)}`;
    const enter = (token?: string) => RoomClient.enter(host.port, token);

    expect(await callsOpenTo(await enter(teacherToken))).toEqual(callsFor('teacher'));
    const others = [pupilToken, screenTokenFor(teacherToken), undefined];
    for (const token of others) {
      expect(await callsOpenTo(await enter(token))).toEqual(
        callsFor('guest').filter((name) => !(name in WORD_CALLS)),
      );
    }
    expect(await callsOpenTo(await (await enter(pupilToken)).sitDown())).toEqual(callsFor('guest'));
    await expectNoHostSocket(host.port, [teacherToken, ...others]);
    expect(await (await enter(host.hostToken)).must({ type: 'saved-lesson' })).toBeNull();
  });

  it('says which field is wrong', async () => {
    const { window } = await hosting();
    expect(await window.act({ type: 'read-game', matchId: 7 } as never)).toMatchObject({
      why: { code: 'net.unreadable', values: { fault: expect.stringContaining('action.matchId') } },
    });
  });
});

describe('the data folder’s token', () => {
  it('is all that a table gives its host, and outlasts the app', async () => {
    const { host } = await hosting();
    const ana = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
    const [table] = listHosted<TableState>(host.database, ['lan']);
    expect(ana.token).toBe(host.hostToken);
    expect(JSON.stringify(ana.received)).not.toContain(table!.state.members[0]!.token);
    expect((await hosting({ dataDir: host.dataDir })).host.hostToken).toBe(host.hostToken);
  });

  it('when replaced, closes every socket that used it but the asker’s', async () => {
    const { host, window } = await hosting();
    const other = await HostClient.enter(host.port, host.hostToken);
    const atTable = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
    const ben = await TestClient.join(host.port, { name: 'Ben' });
    const beside = await hosting({ dataDir: host.dataDir });

    const token = await window.call({ type: 'replace-token' });
    for (const old of [other, atTable]) expect((await old.closed)?.cause).toBe('unknown-token');
    await expect(beside.window.call({ type: 'word-lists' })).rejects.toThrow('unknown-token');
    await expectNoHostSocket(host.port, [host.hostToken]);
    await expect(TestClient.join(host.port, { token: host.hostToken })).rejects.toThrow(
      'unknown-token',
    );
    expect((await window.call({ type: 'word-lists' })).lists).toEqual([]);
    expect((await TestClient.join(host.port, { token })).view.you.host).toBeTruthy();
    expect(await ben.must({ type: 'check', word: 'cat' })).toMatchObject({ status: 'listed' });
  });
});

describe('a call that is sent again on a new socket', () => {
  it('opens one table, while the first is opening and after', async () => {
    const { host, window } = await hosting();
    const again = await HostClient.enter(host.port, host.hostToken);
    const open = { type: 'host-table', tableName: 'Next', mode: 'lan' } as const;
    const [first, second] = await Promise.all([window.act(open, 'a'), again.act(open, 'a')]);
    expect(first.ok).toBe(true);
    expect([second, await again.act(open, 'a')]).toEqual([first, first]);
    expect(await again.act(open, 'b')).not.toMatchObject({ ...first, id: 'b' });
  });

  it('does not close the table that was opened since', async () => {
    const { host, window } = await hosting();
    const stop = { type: 'stop-hosting', save: false } as const;
    await window.act(stop, 'a');
    const { tableId } = await window.call({ type: 'host-table', tableName: 'Next', mode: 'lan' });
    const again = await HostClient.enter(host.port, host.hostToken);
    expect((await again.act(stop, 'a')).ok).toBe(true);
    expect(again.host.open?.tableId).toBe(tableId);
  });
});

describe('one server', () => {
  it('outlives its tables, and tells each of the host’s windows what is open', async () => {
    const { host, window } = await hosting();
    const second = await HostClient.enter(host.port, host.hostToken);
    expect(second.host).toMatchObject({ isLocal: true, open: { tableName: 'Test table' } });
    const [ben, undecided] = [
      await TestClient.join(host.port, { name: 'Ben' }),
      await TestClient.connect(host.port),
    ];

    await window.call({ type: 'stop-hosting', save: false });
    expect((await ben.closed)?.cause).toBe('closed');
    await undecided.closed;
    await second.until(() => second.host.open === null);
    await expect(TestClient.connect(host.port)).rejects.toThrow('nothing-open');

    await window.call({ type: 'host-class', resume: null });
    await second.until(() => second.host.open?.isClass);
    await (await RoomClient.enter(host.port, host.hostToken)).as('teacher');
    await window.call({ type: 'host-table', tableName: 'Garden', mode: 'lan' });
    expect((await TestClient.join(host.port, { name: 'Ben' })).view.table.name).toBe('Garden');
  });

  it.each(['solo', 'tutorial'] as const)('keeps a %s table for the host alone', async (mode) => {
    const { host, window } = await hosting();
    const { path } = await window.call({ type: 'host-table', tableName: 'Alone', mode });
    const join = (hello: object) => new TestClient(host.port, {}, path).join(hello);

    await expect(TestClient.connect(host.port)).rejects.toThrow('nothing-open');
    await expect(join({ name: 'Ben' })).rejects.toThrow('nothing-open');
    await expect(join({ name: 'Ben', token: 'a-guess' })).rejects.toThrow('unknown-token');
    const ana = await join({ name: 'Ana', token: host.hostToken });
    expect(ana.view.table).toMatchObject({ seats: [{ name: 'Ana' }], invite: { urls: [] } });
  });

  it('leaves the network with its table, where the app has a server of its own', async () => {
    const { host, window } = await hosting({ table: { name: 'Alone', mode: 'solo' } });
    const { address } = await window.call({ type: 'host-table', tableName: 'Open', mode: 'lan' });
    expect(address).not.toBe(host.localAddress);
    await TestClient.join(address, { name: 'Ben', code: invitationAt(host.port) });
    await window.call({ type: 'stop-hosting', save: false });
    await expect(TestClient.connect(address)).rejects.toThrow('The socket closed.');
    const foreign = HostClient.enter(host.port, host.hostToken, { origin: 'http://example.com' });
    await expect(foreign).rejects.toThrow('The socket closed.');
  });

  it('keeps a guest’s limit on a message', async () => {
    const { host } = await hosting();
    const ben = await TestClient.connect(host.port);
    ben.send({ type: 'hello', protocol: PROTOCOL_VERSION, name: 'b'.repeat(LIMITS.messageBytes) });
    expect((await ben.closed)?.why.code).toBe('net.tooLong');
  });
});

describe('files', () => {
  it('a backup goes to another folder in pieces, and the link there still works', async () => {
    const from = await hosting();
    const listId = await from.window.upload(
      'send-list-piece',
      Buffer.from(manyWords(80_000).join('\n')),
    );
    await from.window.call({ type: 'preview-list', fileId: listId });
    const list = await from.window.call({ type: 'save-list', fileId: listId, name: 'Long' });
    const backup = await from.window.download(await from.window.call({ type: 'back-up' }));
    expect(backup.length).toBeGreaterThan(PIECE_BYTES);

    const { host, window } = await hosting();
    const sent = { fileId: await window.upload('send-backup-piece', backup), name: 'Mine.db' };
    expect(await window.act({ type: 'restore', ...sent })).toMatchObject({
      why: { code: 'backups.hosting' },
    });
    await window.call({ type: 'stop-hosting', save: false });
    expect((await window.call({ type: 'plan-restore', ...sent })).holds.lists).toBe(1);
    await window.call({ type: 'restore', ...sent });

    const again = await HostClient.enter(host.port, host.hostToken);
    expect((await again.call({ type: 'word-lists' })).lists).toEqual([list]);
    await expectNoHostSocket(host.port, [from.host.hostToken]);
    expect(readdirSync(join(host.dataDir, 'backups')).join()).not.toContain('draft');
  });

  it('a file that is no backup is refused by its own name', async () => {
    const { window } = await hosting();
    const fileId = await window.upload('send-backup-piece', Buffer.from('Dear Ana, '.repeat(99)));
    expect(await window.act({ type: 'plan-restore', fileId, name: 'Letter.txt' })).toMatchObject({
      why: { code: 'backups.foreign', values: { path: 'Letter.txt' } },
    });
  });

  it('each export is in its own caller’s locale', async () => {
    const { window } = await hosting({ dataDir: copyOf(FAMILY) });
    const files = await Promise.all(
      ['es-MX', undefined].map((locale) => window.call({ type: 'export-games', locale })),
    );
    const [spanish, english] = await Promise.all(files.map((file) => window.download(file)));
    expect(String(spanish)).toContain('Mesa');
    expect(String(english)).toContain('Table');
  });
});
