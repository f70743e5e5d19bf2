import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { homedir } from 'node:os';
import { LIMITS } from '@main/net/limits';
import { bugDetails } from '@renderer/table/help/bug-details';
import { findingsOf } from '@renderer/table/help/network-check';
import { range } from '@shared/lists';
import { message } from '@shared/i18n';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';

const IPHONE = { 'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_7 like Mac OS X)' };
/** Loopback's other addresses stand for other devices. macOS has none. */
const PHONE = { localAddress: '127.0.0.2', headers: IPHONE };
const NO_SPARE_ADDRESSES = process.platform === 'darwin';

const AT_HOME: NetworkCheck = {
  system: 'linux',
  program: 'wordtable',
  port: 47801,
  only: null,
  adapters: [{ name: 'Wi-Fi', address: '192.168.1.20' }],
  mdns: [{ name: 'Wi-Fi', address: '192.168.1.20', problem: null }],
  askedFromAfar: false,
  visitors: [],
};

async function hostTable(from: { localAddress?: string } = {}) {
  const clock = new FakeClock();
  const host = await startTestHost({ clock, table: { name: 'Lovelace kitchen', mode: 'lan' } });
  onTestFinished(host.stop);
  const ada = await TestClient.join(host.port, { token: host.hostToken, name: 'Adalind' }, from);
  const check = async () => (await ada.must({ type: 'check-network' })) as NetworkCheck;

  async function fetchPage(options: object = PHONE) {
    const asking = get({ host: '127.0.0.1', port: host.port, agent: false, ...options });
    const [response] = (await once(asking, 'response')) as [IncomingMessage];
    await once(response.resume(), 'end');
  }

  /** What the host would read first, were the table on a home network. */
  async function headline() {
    const { visitors } = await check();
    const [first] = findingsOf({ ...AT_HOME, visitors }, ada.view.table.invite.locked);
    return `${first!.text} ${first!.steps[0]}`;
  }
  return { host, clock, ada, check, fetchPage, headline };
}

describe.skipIf(NO_SPARE_ADDRESSES)('the host’s check', () => {
  test('follows a phone from its page to its seat, and away', async () => {
    const { host, clock, ada, check, fetchPage, headline } = await hostTable();
    await fetchPage();
    expect(await headline()).toContain('An iPhone (127.0.0.2) is opening the page');
    for (let beat = 0; beat < 4; beat++) {
      clock.advance(2000);
      await check();
    }
    expect(await headline()).toMatch(/could not connect to the game.*reload/);

    const phone = await TestClient.connect(host.port, PHONE);
    expect(await headline()).toContain('has not joined yet');
    await phone.join({ name: 'Sam' });
    await fetchPage();
    expect((await check()).visitors).toMatchObject([{ stage: 'joined' }]);
    await phone.close();
    await ada.until(({ table }) => table.seats[1]?.present === false);
    expect(await headline()).toMatch(/has gone.*wake it/);
  });

  test('keeps the reason for a refusal while the join page looks in again', async () => {
    const { host, ada, headline } = await hostTable();
    await ada.must({ type: 'set-door', locked: true, needsCode: false });
    await expect(TestClient.join(host.port, { name: 'Sam' }, PHONE)).rejects.toThrow('locked');
    await TestClient.connect(host.port, PHONE);
    expect(await headline()).toMatch(/^The table is locked.*unlock it/);
    await ada.must({ type: 'set-door', locked: false, needsCode: true });
    expect(await headline()).toMatch(/was locked. It is open now/);
    await expect(TestClient.join(host.port, { name: 'Sam', code: 'x' }, PHONE)).rejects.toThrow(
      'bad-code',
    );
    expect(await headline()).toContain('the right code');
  });

  test('tells of a page or a socket that was refused', async () => {
    const { host, fetchPage, headline } = await hostTable();
    await fetchPage({ ...PHONE, headers: { host: 'table.example' } });
    expect(await headline()).toContain('used a name for this computer');
    await new TestClient(host.port, { ...PHONE, origin: 'http://proxy.example' }).closed;
    expect(await headline()).toContain('a proxy');
    await TestClient.connect(host.port, PHONE);
    expect(await headline()).toContain('can connect');
  });

  test('counts no window on the host’s computer, nor the host’s own on another', async () => {
    const near = await hostTable();
    await near.fetchPage({});
    await TestClient.join(near.host.port, { name: 'Kit' });
    expect(await near.check()).toMatchObject({ visitors: [], askedFromAfar: false });

    const far = await hostTable(PHONE);
    await far.fetchPage();
    expect(await far.check()).toMatchObject({ visitors: [], askedFromAfar: true });
  });

  test('is for the host alone', async () => {
    const { host } = await hostTable();
    for (const hello of [{ name: 'Sam' }, { token: host.hostToken, role: 'screen' as const }]) {
      const client = await TestClient.join(host.port, hello);
      expect(await client.act({ type: 'check-network' })).toMatchObject({ ok: false });
    }
  });

  test('remembers only the latest devices', async () => {
    const { check, fetchPage } = await hostTable();
    for (const n of range(LIMITS.visitors + 5))
      await fetchPage({ localAddress: `127.0.1.${n + 1}` });
    const { visitors } = await check();
    expect(visitors).toHaveLength(LIMITS.visitors);
    expect(visitors.at(-1)?.address).toBe('127.0.1.6');
  });
});

describe('the advice', () => {
  const advice = (facts: Partial<NetworkCheck>) =>
    findingsOf({ ...AT_HOME, ...facts }, false)
      .flatMap(({ text, steps }) => [text, ...steps])
      .join('\n');

  test.each<[Partial<NetworkCheck>, RegExp]>([
    [{}, /^No guest’s device[^]*ufw allow 47801[^]*open at 192.168.1.20 \(Wi-Fi\)/],
    [{ system: 'win32' }, /Windows Firewall”, and tick Wordtable/],
    [{ system: 'win32', program: 'node' }, /tick Node.js/],
    [{ system: 'darwin' }, /Local Network, and turn on Wordtable/],
    [{ adapters: [] }, /^The computer that hosts is not on a network/],
    [{ adapters: [], only: '127.0.0.1' }, /only to its own computer[^]*without --listen/],
    [{ adapters: [], only: '192.168.1.9' }, /no longer this computer’s/],
    [{ adapters: [...AT_HOME.adapters, { name: 'tun0', address: '10.8.0.2' }] }, /Other address/],
    [{ mdns: null }, /--no-mdns/],
    [{ mdns: [{ name: 'Wi-Fi', address: '', problem: 'In use.' }] }, /\(Wi-Fi\). In use./],
  ])('for %j', (facts, expected) => expect(advice(facts)).toMatch(expected));

  test('leaves the firewall alone once any device has got through it', () => {
    const visitor = { stage: 'joined', address: '192.168.1.7', device: 'ipad', msAgo: 0 } as const;
    expect(advice({})).toMatch(/firewall/);
    expect(advice({ visitors: [visitor] })).not.toMatch(/firewall/);
    expect(advice({ askedFromAfar: true })).not.toMatch(/firewall/);
  });
});

test('details for a bug report hold no token, code, name, path or public address', async () => {
  const { host, ada, check } = await hostTable();
  const sam = await TestClient.join(host.port, { name: 'Samwise' });
  await ada.must({ type: 'set-door', locked: false, needsCode: true });
  const adapter = { name: 'Adalind’s phone', address: '203.0.113.9' };
  const details = bugDetails({
    isDesktop: true,
    userAgent: 'Browser/1',
    window: { width: 800, height: 600 },
    connection: 'connected',
    farewell: { cause: 'limit', why: message('text', { text: `Could not save in ${homedir()}` }) },
    view: ada.view,
    check: {
      ...(await check()),
      port: 1,
      adapters: [adapter, ...AT_HOME.adapters],
      mdns: [{ ...adapter, problem: message('text', { text: homedir() }) }],
      visitors: [{ stage: 'page', address: '2001:db8::7', device: 'iphone', msAgo: 9000 }],
    },
  });

  expect(details).toMatch(/Seats: 2[^]*192\.168\.1\.20[^]*iphone at an IPv6 address: page, 9 s/);
  expect(details).toContain('mDNS on a public address: text');
  const { table, you } = ada.view;
  const tokens = [host.hostToken, sam.token, you.host!.screenToken, table.id, table.invite.code!];
  const names = ['Adalind', 'Samwise', 'Lovelace', homedir(), host.dataDir, '203.0', '2001:'];
  for (const secret of [...tokens, ...names]) expect(details).not.toContain(secret);
});
