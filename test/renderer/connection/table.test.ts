import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { reachTable } from '@renderer/connection/discovery';
import { checkTicket, currentTicket, ticketsFor } from '@renderer/connection/tickets';
import { writeStored } from '@renderer/ui/storage';
import { bareSecret } from '@shared/protocol/bound-secrets';
import { useNotices } from '@renderer/ui/notices';
import { useRoom } from '@renderer/connection/room';
import { useSession } from '@renderer/connection/session';
import { useTable } from '@renderer/connection/table';
import { HEARTBEAT_MS, PROTOCOL_VERSION, SILENCE_MS } from '@shared/protocol';
import { message } from '@shared/i18n';
import { createPinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { watch } from 'vue';
import { WebSocket, WebSocketServer } from 'ws';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, startTestRoom } from '../../support/host';
import { invitationAt } from '../../support/invitations';
import { reasonOf, valueOf, whyOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { startRelay } from './relay';

function storage() {
  const items = new Map<string, string>();
  return { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

function newTab() {
  const history = { state: null, replaceState: (state: null) => (history.state = state) };
  vi.stubGlobal('history', history);
  vi.stubGlobal('sessionStorage', storage());
}

beforeEach(() => {
  vi.stubGlobal('WebSocket', WebSocket);
  vi.stubGlobal('localStorage', storage());
  newTab();
});

afterEach(() => void vi.useRealTimers());

async function openHost(options: Parameters<typeof startTestHost>[0] = {}) {
  const host = await startTestHost({ seed: 1, clock: new FakeClock(), ...options });
  onTestFinished(host.stop);
  return host;
}

function newPage() {
  const table = useTable(createPinia());
  onTestFinished(table.disconnect);
  return table;
}

const toasts = () => useNotices().toasts.map(({ text }) => text);

function until(condition: () => unknown) {
  return new Promise((resolve) =>
    watch(condition, (met) => met && resolve(met), { immediate: true }),
  );
}

test('Hide my cards needs no host, and the cards stay hidden when it is back', async () => {
  const { relay, table, asHost } = await seatSam();
  await table.act({ type: 'sit', name: 'Ann' });
  await (await asHost()).must({ type: 'start' });
  await until(() => table.view?.game);
  const seat = table.view!.you.seats[0]!;
  const shown = () => [table.view!.you.showing, table.view!.game!.hand.length];
  await table.showHand(seat);
  expect(shown()).toEqual([seat, 10]);

  relay.cut();
  await until(() => table.connection !== 'connected');
  void table.showHand(null);
  expect(shown()).toEqual([null, 0]);
  await until(() => table.connection === 'connected');
  expect(shown()).toEqual([null, 0]);
  await table.showHand(seat);
  expect(shown()).toEqual([seat, 10]);
});

test('a lift of the cover that a lost socket left unanswered is not made again', async () => {
  const { relay, table, asHost } = await seatSam();
  await table.act({ type: 'sit', name: 'Ann' });
  await (await asHost()).must({ type: 'start' });
  await until(() => table.view?.game);

  relay.deafen();
  const lifting = table.showHand(table.view!.you.seats[0]!);
  relay.cut();
  await lifting;
  await until(() => table.connection === 'connected');
  // The host answers in order, so anything sent again has been dealt with by now.
  valueOf(await table.ask({ type: 'history', before: 0 }));
  expect(table.view!.you.showing).toBeNull();
});

/** Sam, with the invitation of the host behind a relay. */
function samAt({ address, port }: { address: string; port: number }) {
  return { address, role: 'player', name: 'Sam', code: invitationAt(port) } as const;
}

/** Sam's page, reaching the host through a relay. */
async function seatSam() {
  const host = await openHost();
  const relay = await startRelay(host.port);
  const table = newPage();
  valueOf(await table.connect(samAt(relay)));
  const names = () => host.view().seats.map(({ name }) => name);
  const asHost = () => TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });
  return { host, relay, table, names, asHost };
}

/** Something that greets as a table does, and notes what it is told. */
async function startImpostor(greeting: object, ...then: object[]) {
  const received: string[] = [];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => {
    socket.on('message', (data) => received.push(String(data)));
    socket.on('close', () => server.emit('visited'));
    socket.send(JSON.stringify({ type: 'greeting', protocol: PROTOCOL_VERSION, ...greeting }));
    for (const message of then) socket.send(JSON.stringify(message));
  });
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address() as AddressInfo;
  const send = (message: object) =>
    server.clients.forEach((socket) => socket.send(JSON.stringify(message)));
  return { received, send, port, address: `127.0.0.1:${port}`, visited: once(server, 'visited') };
}

describe('a patch', () => {
  test('leaves the parts of the view that it does not change as they were', async () => {
    const { table, asHost } = await seatSam();
    const before = table.view!;
    await asHost();
    await until(() => table.view?.table.seats.length === 2);
    expect(table.view!.you).toBe(before.you);
    expect(table.view!.table.rules).toBe(before.table.rules);
    expect(before.table.seats).toHaveLength(1);
  });

  test.each([
    ['skips an update', { seq: 9, table: { name: 'Wrong' } }],
    ['changes what is not there', { seq: 8, table: { name: 'Wrong', match: { turn: 2 } } }],
  ])('that %s is not shown, and the page joins again', async (_, patch) => {
    const { table: real } = await seatSam();
    const other = await startImpostor(
      { tableId: 'next', game: 'wordspiel' },
      { type: 'welcome', token: 'secret' },
      { type: 'update', seq: 7, events: [], ...real.view },
    );
    const table = newPage();
    await table.connect({ address: other.address, role: 'spectator' });
    other.send({ type: 'patch', events: 0, ...patch });
    await until(() => table.connection === 'reconnecting');
    expect(table.view).toEqual(real.view);
    await until(() => table.connection === 'connected');
  });
});

describe('a first join', () => {
  async function joinAfterFailures(toRefuse: number) {
    const host = await openHost();
    const relay = Object.assign(await startRelay(host.port), { toRefuse });
    const outcome = await newPage().connect(samAt(relay));
    return { outcome, names: host.view().seats.map(({ name }) => name) };
  }

  test('outlasts two failed sockets', async () => {
    expect(await joinAfterFailures(2)).toMatchObject({ outcome: { ok: true }, names: ['Sam'] });
  });

  test('says what to try after a third', async () => {
    const { outcome } = await joinAfterFailures(3);
    expect(whyOf(outcome).code).toBe('connection.unreachable');
  });

  test('is not repeated once its hello has gone, which would take two seats', async () => {
    const host = await openHost();
    const relay = await startRelay(host.port);
    host.hosted.onChange(relay.cut);
    vi.stubGlobal(
      'WebSocket',
      class extends WebSocket {
        override send(text: string) {
          relay.deafen();
          super.send(text);
        }
      },
    );
    const outcome = await newPage().connect(samAt(relay));
    expect([outcome.ok, host.view().seats.length]).toEqual([false, 1]);
  });
});

describe('a lost connection', () => {
  test('comes back to the same seat by itself, and refuses moves meanwhile', async () => {
    const { relay, table, names } = await seatSam();
    relay.cut();
    await until(() => table.connection === 'reconnecting');
    expect(table.view?.you.seats).toEqual([0]);
    expect(await table.act({ type: 'sit', name: 'Kit' })).toMatchObject({ ok: false });

    await until(() => table.connection === 'connected');
    expect(table.view?.you.seats).toEqual([0]);
    expect(names()).toEqual(['Sam']);
  });

  test('sends an unanswered request again, and it is applied once', async () => {
    const { host, relay, table, names } = await seatSam();
    relay.deafen();
    const applied = new Promise<void>((resolve) => host.hosted.onChange(resolve));
    const answer = table.act({ type: 'sit', name: 'Kit' });
    await applied;
    relay.cut();
    table.reconnect();

    expect(await answer).toMatchObject({ ok: true });
    expect(names()).toEqual(['Sam', 'Kit']);
  });

  test('is noticed from silence alone', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { table } = await seatSam();
    vi.advanceTimersByTime(SILENCE_MS - 1);
    expect(table.connection).toBe('connected');
    vi.advanceTimersByTime(1);
    expect(table.connection).toBe('reconnecting');
  });

  test('is replaced at once on waking, but a live one is left alone', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    const { relay, table } = await seatSam();
    table.reconnect();
    expect(table.connection).toBe('connected');

    relay.deafen();
    vi.setSystemTime(Date.now() + 60 * HEARTBEAT_MS);
    table.reconnect();
    expect(table.connection).toBe('reconnecting');
    await until(() => table.connection === 'connected');
  });

  test('that only looks open is replaced within a second of waking', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    const { relay, table, names } = await seatSam();
    table.reconnect();
    await table.ask({ type: 'check', word: 'cat' });
    vi.advanceTimersByTime(1000);
    expect(table.connection).toBe('connected');

    relay.deafen();
    table.reconnect();
    vi.advanceTimersByTime(1000);
    expect(table.connection).toBe('reconnecting');
    await until(() => table.connection === 'connected');
    expect(names()).toEqual(['Sam']);
  });

  test('waits for a saved game, and follows it to a new port', async () => {
    const { host, table, asHost } = await seatSam();
    await (await asHost()).must({ type: 'start' });
    const { hand } = (await until(() => table.view?.game)) as { hand: unknown };
    await host.close({ save: true });
    await until(() => table.connection === 'suspended');

    const resumed = await openHost({ dataDir: host.dataDir, table: { resume: host.view().id } });
    table.reconnect(resumed.localAddress);
    await until(() => table.connection === 'connected');
    expect(table.view?.game?.hand).toEqual(hand);
    expect(await currentTicket()).toMatchObject({ address: resumed.localAddress });
  });

  test('never shows its token to another table at the same address', async () => {
    const { relay, table } = await seatSam();
    const impostor = await startImpostor({ tableId: 'another' });
    relay.port = impostor.port;
    relay.cut();
    await impostor.visited;
    expect(table.connection).toBe('displaced');
    expect(impostor.received).toEqual([]);
  });
});

describe('a farewell', () => {
  test('on removal is kept to be shown, and the ticket is thrown away', async () => {
    const { host, table, asHost } = await seatSam();
    const { id, seats } = host.view();
    await (await asHost()).must({ type: 'remove-seat', seatId: seats[0]!.seatId });
    await until(() => table.farewell);
    expect(table).toMatchObject({ view: null, connection: 'closed' });
    expect(table.farewell?.cause).toBe('removed');
    expect([await currentTicket(), ticketsFor(id)]).toEqual([null, []]);
  });

  test('before any welcome is the answer to joining', async () => {
    const { host, asHost } = await seatSam();
    await (await asHost()).must({ type: 'set-door', locked: true, needsCode: false });
    const outcome = await newPage().connect({ address: host.localAddress, role: 'spectator' });
    expect(whyOf(outcome).code).toBe('dismissed.locked');
  });

  test('names which side has the older version', async () => {
    const { address } = await startImpostor({ tableId: 'next', protocol: PROTOCOL_VERSION + 1 });
    const outcome = await newPage().connect({ address, role: 'player', name: 'Sam' });
    expect(whyOf(outcome).code).toBe('connection.newerHost');
  });

  test('says that a table of an unknown game needs a newer version, before any hello', async () => {
    const { address, received, visited } = await startImpostor({ tableId: 'next', game: 'rummy' });
    const outcome = await newPage().connect({ address, role: 'player', name: 'Sam' });
    await visited;
    expect(whyOf(outcome).code).toBe('connection.unknownGame');
    expect(received).toEqual([]);
  });

  test.each([
    ['game', { game: 'rummy' }],
    ['language', { game: 'wordspiel', dictionary: { language: 'eo' } }],
  ])('says the same when the host changes to an unknown %s', async (_, rules) => {
    const update = { type: 'update', table: { rules } };
    const { address } = await startImpostor({ tableId: 'next', game: 'wordspiel' }, update);
    const outcome = await newPage().connect({ address, role: 'player', name: 'Sam' });
    expect(whyOf(outcome).code).toBe('connection.unknownGame');
  });

  test('is not shown to somebody who left, whose seat is freed', async () => {
    const { table, asHost } = await seatSam();
    const ada = await asHost();
    await table.leave();
    await ada.until((view) => view.table.seats.length === 1);
    expect([table.farewell, await currentTicket()]).toEqual([null, null]);
  });
});

const UNREADABLE = 'Update Wordtable to read this message.';

describe.each([
  ['a code that this version lacks', { code: 'from.theFuture' }, UNREADABLE],
  ['a code without the values that it needs here', { code: 'cards' }, UNREADABLE],
  [
    'an unknown code inside a known one',
    { code: 'text', values: { text: { code: 'new' } } },
    UNREADABLE,
  ],
  ['a code that this version knows', { code: 'cards', values: { count: 2 } }, '2 cards'],
])('with %s', (_, why, shown) => {
  test('a farewell can be read', async () => {
    const farewell = { type: 'farewell', cause: 'locked', why };
    const { address } = await startImpostor({ tableId: 'next', game: 'wordspiel' }, farewell);
    expect(reasonOf(await newPage().connect({ address, role: 'spectator' }))).toBe(shown);
  });

  test('a refusal can be read', async () => {
    const { table: real } = await seatSam();
    const update = { type: 'update', events: [], ...real.view };
    const other = await startImpostor({ tableId: 'next', game: 'wordspiel' }, update);
    const table = newPage();
    await table.connect({ address: other.address, role: 'spectator' });
    const answer = table.act({ type: 'start' });
    other.send({ type: 'result', id: null, ok: false, why });
    expect(reasonOf(await answer)).toBe(shown);
  });
});

describe('a ticket', () => {
  test('belongs to its tab, while other tabs are only offered it', async () => {
    const { host } = await seatSam();
    expect(await currentTicket()).toMatchObject({ names: ['Sam'] });
    newTab();
    expect(await currentTicket()).toBeNull();
    expect(ticketsFor(host.view().id)).toMatchObject([{ names: ['Sam'] }]);
  });

  test('is checked without ending its holder’s absence, and has no names once its seat has gone', async () => {
    const { host, table, asHost } = await seatSam();
    const ada = await asHost();
    const ticket = table.ticket!;
    const { seatId } = host.view().seats[0]!;
    await ada.must({ type: 'start' });
    table.disconnect();
    await ada.until((view) => !view.table.seats[0]!.present);
    await ada.must({ type: 'set-bot', seatId, level: 'easy' });

    expect((await checkTicket(ticket)).names).toEqual(['Sam']);
    expect(host.view().seats[0]!.bot).toBe('easy');
    await ada.must({ type: 'hand-over', seatId, memberId: ada.view.you.memberId });
    expect((await checkTicket(ticket)).names).toEqual([]);
    expect((await checkTicket({ ...ticket, token: 'forgotten' })).names).toEqual([]);

    await host.close({ save: true });
    expect((await checkTicket(ticket)).names).toEqual(['Sam']);
  });

  test('outlasts a reload in a browser with no storage', async () => {
    vi.stubGlobal('localStorage', undefined);
    vi.stubGlobal('sessionStorage', undefined);
    const { names } = await seatSam();
    const reloaded = newPage();
    await reloaded.connect((await currentTicket())!);
    expect([reloaded.view?.you.seats, names()]).toEqual([[0], ['Sam']]);
  });
});

test('a link to a room opens the room on its first socket, and takes patches', async () => {
  const host = await startTestRoom({ dataDir: tempFolder() });
  onTestFinished(async () => void (await host.close({ save: false })));
  let sockets = 0;
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      number = ++sockets;
    },
  );
  const table = newPage();
  const room = useRoom();
  const link = { address: host.localAddress, token: host.hostToken, role: 'spectator' } as const;
  expect(await useSession().connect(link)).toMatchObject({ ok: true });
  await room.act({ type: 'new-class', name: 'Oak', names: [] });

  expect(room).toMatchObject({ view: { role: 'teacher', name: 'Oak' }, ticket: { isHost: true } });
  expect(table).toMatchObject({ view: null, ticket: null, connection: 'closed' });
  expect(sockets).toBe(1);
});

describe('reaching a table', () => {
  test('finds the address at which the wanted table answers, and takes no seat', async () => {
    const host = await openHost();
    const other = await startImpostor({ tableId: 'another' });
    const reached = await reachTable([other.address, host.localAddress], host.view().id);
    expect(reached).toMatchObject({ value: { address: host.localAddress, name: 'Test table' } });
    expect(host.view()).toMatchObject({ seats: [], spectators: [] });
  });

  test('names the address that did not answer', async () => {
    const host = await openHost();
    await host.close({ save: false });
    const why = message('connection.noAnswer', { address: host.localAddress });
    expect(whyOf(await reachTable([host.localAddress]))).toEqual(why);
  });
});

describe('a tutorial in the lobby', () => {
  test('takes the moves while it is on show, and leaves the seat as it was', async () => {
    const { host, table } = await seatSam();
    const lobby = table.view;
    await Promise.all([table.takeTutorial(), table.takeTutorial()]);
    expect(table).toMatchObject({ inTutorial: true, view: { table: { phase: 'playing' } } });
    const { turn } = table.view!.table.match!;
    const ready = await table.act({ type: 'move', seat: 0, turn, move: { type: 'ready' } });
    expect(ready.ok).toBe(true);
    expect(await currentTicket()).toMatchObject({ tableId: host.view().id, idle: true });

    await table.leave();
    expect(table.inTutorial).toBe(false);
    expect(table.view).toBe(lobby);
    expect(host.view().seats).toMatchObject([{ name: 'Sam', present: true }]);
  });

  test('gives way to the real game, and says so', async () => {
    const { host, table, asHost } = await seatSam();
    await table.takeTutorial();
    await (await asHost()).must({ type: 'start' });
    await until(() => !table.inTutorial);
    expect(table.view?.table.match?.id).toBe(host.view().match?.id);
    expect(toasts()).toEqual([expect.stringContaining('The real game has started')]);
  });

  test('ends with a lost connection, and can be taken again', async () => {
    const { relay, table } = await seatSam();
    await table.takeTutorial();
    relay.cut();
    await until(() => !table.inTutorial);
    expect(table.view?.table.phase).toBe('lobby');
    expect(toasts()).toEqual([expect.stringContaining('take it again')]);
    expect(await table.takeTutorial()).toMatchObject({ ok: true });
  });
});

test('a ticket that a release stored goes only to its table, and is then bound to the key', async () => {
  const { table } = await seatSam();
  const bound = table.ticket!;
  const released = { ...bound, token: bareSecret(bound.token) };
  table.disconnect();
  writeStored('device', 'tickets', [released]);

  async function isKeptFrom(greeting: object, ticket: typeof bound) {
    const other = await startImpostor({ game: 'wordspiel', hostId: 'x'.repeat(43), ...greeting });
    await checkTicket({ ...ticket, address: other.address });
    await other.visited;
    return other.received.length === 0;
  }
  expect(await isKeptFrom({ tableId: 'another' }, released)).toBe(true);
  await table.connect(released);
  expect(ticketsFor(bound.tableId)).toEqual([bound]);
  expect(await isKeptFrom({ tableId: bound.tableId }, bound)).toBe(true);
});
