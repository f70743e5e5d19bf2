import type { NetworkInterfaceInfo } from 'node:os';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listTables } from '@main/cli/find';
import { usableAdapters, watchInviteUrls } from '@main/net/adapters';
import { recordsFor, sightingsIn, type DnsRecord, type Sighting } from '@main/net/records';
import { MAX_ADDRESSES, MAX_TABLES, TableList } from '@main/net/table-list';
import { MAX_PUPILS } from '@shared/classroom/views';
import { range } from '@shared/lists';
import { SUMMARY } from './echo-table';

const HOST = '192.168.1.20';
const WIFI = { name: 'wlan0', address: '192.168.1.30', netmask: '255.255.255.0' };

const read = (answers: DnsRecord[], from = HOST) => sightingsIn({ answers, additionals: [] }, from);

function sighting(changes: Partial<Sighting> = {}): Sighting {
  return { summary: SUMMARY, port: 47800, addresses: [HOST], leaving: false, ...changes };
}

describe('addresses for guests', () => {
  const entry = (address: string, more = {}) =>
    ({
      netmask: WIFI.netmask,
      address,
      family: 'IPv4',
      mac: '3c:22:fb:01:02:03',
      ...more,
    }) as never;
  const order = (interfaces: Record<string, NetworkInterfaceInfo[]>) =>
    usableAdapters(interfaces).map(({ address }) => address);

  it.each([
    ['tun0', {}, 'wlp3s0'],
    ['docker0', {}, 'enp0s31f6'],
    ['virbr0', {}, 'eth0'],
    ['utun4', {}, 'en0'],
    ['bridge100', {}, 'en0'],
    ['vEthernet (WSL)', {}, 'Wi-Fi'],
    ['Ethernet 2', { mac: '0a:00:27:00:00:05' }, 'WLAN'],
    ['Ethernet 3', { netmask: '255.255.255.255' }, 'Connexion réseau'],
    ['office', { mac: '00:00:00:00:00:00' }, 'br0'],
  ])('%s %o comes after %s, and is still offered', (name, more, real) => {
    const interfaces = { [name]: [entry('192.168.56.1', more)], [real]: [entry('10.0.0.7')] };
    expect(order(interfaces)).toEqual(['10.0.0.7', '192.168.56.1']);
  });

  it('leave out loopback and IPv6, and put a self-assigned address last', () => {
    const interfaces = {
      lo: [entry('127.0.0.1', { internal: true })],
      eth0: [entry('169.254.3.4'), entry('fe80::1', { family: 'IPv6' })],
      wlan0: [entry(HOST)],
    };
    expect(order(interfaces)).toEqual([HOST, '169.254.3.4']);
  });

  it.each([
    [HOST, `http://${HOST}:47800`],
    ['::1', 'http://[::1]:47800'],
  ])('are only %s when the table listens only there', (listen, url) => {
    const calls: string[][] = [];
    watchInviteUrls({ port: 47800, listen }, (urls) => calls.push(urls))();
    expect(calls).toEqual([[url]]);
  });
});

describe('mDNS records', () => {
  it('carry a table whole, whatever its name', () => {
    const summary = { ...SUMMARY, name: 'Zoë’s a=b. <b>字</b>', playing: true, needsCode: true };
    expect(read(recordsFor(summary, HOST, 47800))).toEqual([sighting({ summary })]);
  });

  it('carry a game that this version lacks, which `find` lists as needing a newer one', () => {
    const list = new TableList();
    for (const each of read(recordsFor({ ...SUMMARY, game: 'rummy' }, HOST, 47800)))
      list.note(each, 0);
    expect(listTables(list.present([WIFI], 0))).toContain('This table needs a newer Wordtable');
  });

  it('put the address that a packet came from before the one that it lists', () => {
    const [found] = read(recordsFor(SUMMARY, '10.8.0.2', 47800));
    expect(found!.addresses).toEqual([HOST, '10.8.0.2']);
  });

  it('cannot put terminal codes or endless text in a name', () => {
    const name = `\u001b[2J\u202eEvil\r\n${'x'.repeat(200)}`;
    const [found] = read(recordsFor({ ...SUMMARY, name }, HOST, 47800));
    expect(found!.summary.name).toBe(`[2JEvil ${'x'.repeat(32)}`);
  });

  it('give a sound table or none, whatever the TXT record holds', () => {
    const records = recordsFor(SUMMARY, HOST, 47800);
    const text = records.find((record) => record.type === 'TXT')!;
    const key = fc.constantFrom('id', 'name', 'game', 'seats', 'code', '__proto__', '');
    const field = fc.tuple(key, fc.string({ unit: 'binary' })).map((pair) => pair.join('='));
    const property = fc.property(fc.array(field, { maxLength: 3 }), (fields) => {
      const data = [...text.data, ...fields.map((each) => Buffer.from(each))];
      for (const { summary } of read([{ ...text, data }, ...records])) {
        expect(summary.name + summary.tableId + summary.game).not.toMatch(/\p{Cc}/u);
        expect(range(MAX_PUPILS + 1)).toContain(summary.seats);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });

  it.each(['PTR', 'SRV', 'TXT'])('are passed over without their %s', (missing) => {
    const records = recordsFor(SUMMARY, HOST, 47800);
    expect(read(records.filter(({ type }) => type !== missing))).toEqual([]);
  });
});

describe('the list of tables', () => {
  it('keeps a table through two lost answers, and drops it within 10 seconds', () => {
    const list = new TableList();
    list.note(sighting(), 0);
    expect(list.present([WIFI], 9000)).toHaveLength(1);
    expect(list.present([WIFI], 9900)).toEqual([]);
  });

  it('has a table once, at its nearest address, until its last adapter says goodbye', () => {
    const list = new TableList();
    list.note(sighting({ addresses: ['10.8.0.2'] }), 0);
    list.note(sighting(), 0);
    expect(list.present([WIFI], 0)).toMatchObject([{ addresses: [HOST, '10.8.0.2'] }]);
    list.note(sighting({ leaving: true }), 0);
    expect(list.present([WIFI], 0)).toMatchObject([{ addresses: ['10.8.0.2'] }]);
    list.note(sighting({ addresses: ['10.8.0.2'], leaving: true }), 0);
    expect(list.present([WIFI], 0)).toEqual([]);
  });

  it('prefers a host’s new address to its old one', () => {
    const list = new TableList();
    list.note(sighting(), 0);
    list.note(sighting({ addresses: ['192.168.1.21'] }), 3000);
    expect(list.present([WIFI], 3000)[0]!.addresses).toEqual(['192.168.1.21', HOST]);
  });

  it('stays bounded under a flood, and keeps the tables that it had', () => {
    const list = new TableList();
    list.note(sighting(), 0);
    const addresses = range(200).map((n) => `10.0.0.${n}`);
    for (const n of range(1000)) {
      list.note(sighting({ summary: { ...SUMMARY, tableId: `x${n}` }, addresses }), 0);
    }
    const [first, ...rest] = list.present([WIFI], 0);
    expect(first!.tableId).toBe(SUMMARY.tableId);
    expect(rest).toHaveLength(MAX_TABLES - 1);
    expect(rest[0]!.addresses).toHaveLength(MAX_ADDRESSES);
  });
});
