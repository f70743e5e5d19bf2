// Runs through the real bonjour-service, down to the bytes, so it fails if the private layer that
// `MdnsLink` leans on moves. Only the UDP socket and the clock are stand-ins.
import dgram from 'node:dgram';
import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { advertise } from '@main/net/advertise';
import { browse } from '@main/net/browse';
import { MDNS_PORT, MdnsLink, type Sender } from '@main/net/mdns';
import { recordsFor, SERVICE_TYPE } from '@main/net/records';
import type { DnsPacket, DnsQuery, DnsRecord } from '@main/net/records';
import type { FoundTable } from '@shared/protocol';
import { devDependencies } from '../../../package.json';
import { FakeClock } from '../../support/fake-clock';
import { SUMMARY } from './echo-table';

const WIFI = vi.hoisted(() => ({ name: 'wlan0', address: '10.0.0.2', netmask: '255.0.0.0' }));
vi.mock('@main/net/adapters', async (original) => ({
  ...(await original()),
  watchAdapters: (listener: (adapters: unknown[]) => void) => (listener([WIFI]), () => undefined),
}));
afterEach(() => void vi.restoreAllMocks());

const MINUTE = 60_000;
const RECORDS = recordsFor(SUMMARY, WIFI.address, 47800);
const recordOf = (wanted: string) => RECORDS.find(({ type }) => type === wanted)!;
const typesOf = (records: DnsRecord[]) => records.map(({ type }) => type);
const seconds = (packets: { at: number }[]) => packets.map(({ at }) => Math.floor(at / 1000));
const gaps = (packets: { at: number }[]) =>
  packets.slice(1).map(({ at }, n) => at - packets[n]!.at);

class FakeSocket extends EventEmitter {
  from: Sender = { address: WIFI.address, port: MDNS_PORT };
  unplugged = false;
  refusal: Error | null = null;

  constructor(private readonly all: Set<FakeSocket>) {
    super();
    all.add(this);
  }

  bind(_port: number, _address: string, bound: () => void) {
    bound();
  }

  send(
    ...[bytes, , , port, , sent]: [Buffer, 0, number, number, string, (error: unknown) => void]
  ) {
    for (const socket of this.all) {
      const isLost = this.refusal || this.unplugged || socket.unplugged;
      if (!isLost && socket.from.port === port) socket.emit('message', bytes, this.from);
    }
    sent(this.refusal);
  }

  close(closed: () => void) {
    this.all.delete(this);
    closed();
  }
}

/** A network in memory, with a bystander who notes every packet and can send some. */
function network() {
  const clock = new FakeClock();
  const sockets = new Set<FakeSocket>();
  vi.spyOn(dgram, 'createSocket').mockImplementation(() => new FakeSocket(sockets) as never);
  const newest = () => [...sockets].at(-1)!;
  const link = new MdnsLink(WIFI);
  const queries: (DnsQuery & { at: number })[] = [];
  const responses: (DnsPacket & { at: number })[] = [];
  link.onQuery((query) => queries.push({ ...query, at: clock.now() }));
  link.onResponse((packet) => responses.push({ ...packet, at: clock.now() }));

  async function pass(ms: number, step = 20) {
    for (let passed = 0; passed < ms; passed += step) {
      await settle();
      clock.advance(0);
      await settle();
      clock.advance(step);
    }
    await settle();
  }

  function host(tableId = SUMMARY.tableId) {
    let summary = { ...SUMMARY, tableId };
    let changed: () => void;
    const onChange = (listener: () => void) => ((changed = listener), () => undefined);
    const table = { summary: () => summary, onChange };
    const { stop } = advertise({ table, port: 47800, clock });
    function seat(seats: number) {
      summary = { ...summary, seats };
      changed();
    }
    return { stop, seat, socket: newest() };
  }

  /** A host that has long finished announcing itself. */
  async function settledHost() {
    const table = host();
    await pass(5 * MINUTE, 1000);
    responses.length = 0;
    return table;
  }

  function guest() {
    const seen = { tables: [] as FoundTable[], losses: 0 };
    const { stop } = browse(({ tables }) => {
      if (tables.length < seen.tables.length) seen.losses++;
      seen.tables = tables;
    }, clock);
    onTestFinished(stop);
    return Object.assign(seen, { socket: newest() });
  }

  const ask = (name: string, type: string, answers: DnsRecord[] = []) =>
    link.ask({ id: 7, questions: [{ name, type }], answers });
  const bystander = newest();
  return { clock, link, bystander, queries, responses, pass, host, settledHost, guest, ask };
}

it('bonjour-service is pinned to one version', () => {
  expect(devDependencies['bonjour-service']).toMatch(/^\d+\.\d+\.\d+$/);
});

describe('a guest', () => {
  it('doubles the pause between questions, from a second up to an hour', async () => {
    const { guest, pass, queries } = network();
    guest();
    await pass(MINUTE, 100);
    expect(seconds(queries)).toEqual([0, 1, 3, 7, 15, 31]);
    await pass(200 * MINUTE, MINUTE);
    expect(gaps(queries).slice(-2)).toEqual([60 * MINUTE, 60 * MINUTE]);
  });

  it('lists a new table within a second, long after it has backed off', async () => {
    const { guest, host, pass } = network();
    const ben = guest();
    await pass(10 * MINUTE, 1000);
    host();
    await pass(200);
    expect(ben.tables).toMatchObject([SUMMARY]);
  });

  it('lists a table that was there first, and tells it that it is known', async () => {
    const { guest, settledHost, pass, queries, responses } = network();
    await settledHost();
    const ben = guest();
    await pass(300);
    expect(ben.tables).toHaveLength(1);
    await pass(1500);
    expect(queries.map(({ answers }) => answers)).toMatchObject([
      [],
      [{ data: recordOf('PTR').data }],
    ]);
    expect(responses).toHaveLength(1);
  });

  it('drops a silent table within ten seconds, and finds it when it is back', async () => {
    const { guest, settledHost, pass } = network();
    const ben = guest();
    const { socket } = await settledHost();
    socket.unplugged = true;
    await pass(9700);
    expect(ben.tables).toEqual([]);
    socket.unplugged = false;
    await pass(8000);
    expect(ben.tables).toHaveLength(1);
  });

  it('keeps a table through two lost questions', async () => {
    const { guest, settledHost, pass, queries } = network();
    const ben = guest();
    const { socket } = await settledHost();
    socket.unplugged = true;
    queries.length = 0;
    while (queries.length < 2) await pass(20);
    socket.unplugged = false;
    await pass(10_000);
    expect(ben).toMatchObject({ tables: [SUMMARY], losses: 0 });
  });

  it('keeps three tables listed with ten questions a minute', async () => {
    const { guest, host, pass, queries } = network();
    const ben = guest();
    for (const id of ['a', 'b', 'c']) {
      host(id);
      await pass(2000);
    }
    await pass(5 * MINUTE, 100);
    queries.length = 0;
    await pass(MINUTE, 100);
    expect(queries.length).toBeLessThanOrEqual(10);
    expect(ben).toMatchObject({ tables: { length: 3 }, losses: 0 });
  });

  it('keeps listed a released host, which answers every question and nothing else', async () => {
    const { guest, link, pass } = network();
    const additionals = ['SRV', 'TXT', 'A'].map(recordOf);
    link.onQuery(() => void link.multicast({ answers: [recordOf('PTR')], additionals }));
    const ben = guest();
    await pass(3 * MINUTE, 100);
    expect(ben).toMatchObject({ tables: [SUMMARY], losses: 0 });
  });
});

describe('a host', () => {
  it('announces itself eight times, ever more slowly, and says goodbye', async () => {
    const { host, pass, responses, clock } = network();
    const { stop } = host();
    await pass(5 * MINUTE, 100);
    expect(seconds(responses)).toEqual([0, 1, 3, 7, 15, 31, 63, 127]);
    await stop();
    expect(responses.at(-1)!.answers.map(({ ttl }) => ttl)).toEqual([0, 0, 0, 0, 0]);
    expect(clock.waiting).toBe(0);
  });

  it('gives a released guest the whole table in one packet each time that it asks', async () => {
    const { settledHost, ask, pass, responses } = network();
    await settledHost();
    for (let asked = 1; asked <= 5; asked++) {
      ask(SERVICE_TYPE, 'PTR');
      await pass(2000);
      expect(responses).toHaveLength(asked);
      const { answers, additionals } = responses.at(-1)!;
      expect(typesOf([...answers, ...additionals]).join()).toBe('PTR,SRV,TXT,A,NSEC,NSEC');
    }
  });

  it('multicasts once a second at most, and ends on the latest news', async () => {
    const { guest, settledHost, ask, pass, responses } = network();
    const ben = guest();
    const { seat } = await settledHost();
    for (let n = 0; n <= 40; n++) {
      ask(SERVICE_TYPE, 'PTR');
      if (n % 5 === 0) seat(n % 7);
      await pass(100, 1);
    }
    await pass(1100, 1);
    expect(Math.min(...gaps(responses))).toBe(1000);
    expect(ben.tables).toMatchObject([{ seats: 5 }]);
  });

  it.each([
    ['PTR', 60, 0],
    ['PTR', 59, 1],
    ['SRV', 120, 0],
    ['TXT', 120, 0],
  ])('asked for a %s that is known for %i seconds more, answers %i times', async (type, ttl, n) => {
    const { settledHost, ask, pass, responses } = network();
    await settledHost();
    ask(recordOf(type).name, type, [{ ...recordOf(type), ttl }]);
    await pass(2000);
    expect(responses).toHaveLength(n);
  });

  it('says that it has no IPv6 address, and nothing of names that are not its own', async () => {
    const { settledHost, ask, pass, responses } = network();
    await settledHost();
    const { name } = recordOf('A');
    ask('printer.local', 'AAAA');
    ask(SERVICE_TYPE, 'TXT');
    ask(name.toUpperCase(), 'AAAA');
    await pass(2000);
    expect(responses).toMatchObject([
      { answers: [{ type: 'NSEC', name, data: { nextDomain: name, rrtypes: ['A'] } }] },
    ]);
  });

  it('answers a plain DNS client at its own port, if it is on the same network', async () => {
    const { settledHost, ask, pass, responses, bystander } = network();
    await settledHost();
    const { name } = recordOf('A');
    for (const from of [
      { address: '192.0.2.1', port: 40_000 },
      { address: '10.0.0.9', port: 0 },
      { address: '10.0.0.9', port: 40_000 },
    ]) {
      bystander.from = from;
      ask(name, 'A');
      await pass(200);
    }
    const answers = [{ data: WIFI.address, ttl: 10, flush: false }];
    expect(responses).toMatchObject([{ id: 7, questions: [{ name, type: 'A' }], answers }]);
  });
});

describe.each([
  ['guest', 'queries'],
  ['host', 'responses'],
] as const)('a %s starts afresh', (side, packets) => {
  it('when its computer wakes', async () => {
    const lan = network();
    lan[side]();
    await lan.pass(10 * MINUTE, 1000);
    lan[packets].length = 0;
    lan.clock.jump(MINUTE);
    await lan.pass(3500);
    expect(lan[packets]).toHaveLength(3);
  });

  it('once the system lets it send', async () => {
    const lan = network();
    const { socket } = lan[side]();
    socket.refusal = new Error('No Local Network permission');
    await lan.pass(10 * MINUTE, 1000);
    socket.refusal = null;
    await lan.pass(1100);
    expect(lan[packets]).not.toEqual([]);
  });
});
