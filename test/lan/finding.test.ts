import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { DEFAULT_PORT, PROTOCOL_VERSION } from '@shared/protocol';
import { skipWithout, type Need } from '../support/needs';
import { simulateLan } from './support/network';
import { connect, find, look, serve } from './support/programs';

const PYTHON = '/usr/bin/python3';
const ZEROCONF: Need = {
  met: () => spawnSync(PYTHON, ['-c', 'import zeroconf']).status === 0,
  otherwise: 'python3-zeroconf is not installed',
};
/** Where nftables finds that field of a DNS header: 16 bits, 14 bytes into the UDP packet. */
const ANSWER_COUNT = '@th,112,16';

describe.concurrent('finding a table', () => {
  it('listed within a second, whether the guest or the host starts first', async (t) => {
    const { host, guest } = await simulateLan(t);
    // This guest's questions go unheard, so only the host's announcement can tell it.
    await host.firewall('input', 'udp dport 5353 drop');
    const early = await look(guest, '--first-second-only');
    await serve(t, host, '--name', 'Kitchen');
    const table = { name: 'Kitchen', addresses: [host.address], port: DEFAULT_PORT };
    t.expect(await early.tables(1)).toMatchObject([table]);

    // The next guest hears no announcement, which has several answers, so it has to ask.
    await host.sh('nft delete table inet wall');
    await guest.firewall('input', `udp dport 5353 ${ANSWER_COUNT} gt 1 drop`);
    const late = await look(guest, '--first-second-only');
    // An answer that falls due with an announcement shares its packet, and the firewall drops both.
    // Two more guests each ask their one question, at other moments, and all hear any answer.
    await look(guest, '--first-second-only');
    await look(guest, '--first-second-only');
    t.expect(await late.tables(1)).toMatchObject([table]);
  });

  it('found at an address that connects, with a VPN at both ends', async (t) => {
    const { host, guest } = await simulateLan(t);
    await host.addDefaultRoute('tun0', '192.168.200.2');
    await guest.addDefaultRoute('eth1', '192.168.100.2');
    const [{ hostToken }, looker] = await Promise.all([serve(t, host), look(guest)]);
    const [table] = await looker.tables(1);
    t.expect(table!.addresses).toEqual([host.address]);

    const client = await connect(guest, table!.addresses[0]!, table!.port);
    await client.join({ token: hostToken, name: 'Ann' });
    t.expect(client.view.table.invite.urls).toEqual([
      `http://${host.address}:${DEFAULT_PORT}`,
      `http://192.168.200.2:${DEFAULT_PORT}`,
    ]);
  });

  it('two tables of one name are both listed, and closing one leaves the other', async (t) => {
    const { host, guest } = await simulateLan(t);
    const first = await serve(t, host, '--name', 'Ours');
    await serve(t, host, '--name', 'Ours');
    const looker = await look(guest);
    const tables = await looker.tables(2);
    t.expect(tables.map(({ port }) => port).sort()).toEqual([DEFAULT_PORT, DEFAULT_PORT + 1]);
    t.expect(tables[0]!.tableId).not.toBe(tables[1]!.tableId);

    const { stdout } = await find(guest);
    t.expect(stdout).toMatch(
      /^(Ours +WordSpiel +0 players +open, needs a code +http:\/\/10\.77\.0\.11:\d+\n){2}$/,
    );

    await first.stop('SIGTERM');
    t.expect(await looker.tables(1)).toMatchObject([{ port: DEFAULT_PORT + 1 }]);
  });

  it('a crashed host leaves the list', async (t) => {
    const { host, guest } = await simulateLan(t);
    const [table, looker] = await Promise.all([serve(t, host, '--name', 'Den'), look(guest)]);
    t.expect(JSON.parse((await find(guest, '--json')).stdout)).toEqual([
      { name: 'Den', address: host.address, port: DEFAULT_PORT, game: 'wordspiel' },
    ]);
    await looker.tables(1);
    await table.stop('SIGKILL');
    t.expect(await looker.tables(0)).toEqual([]);
  });

  it('with multicast blocked, there is advice, and a typed address works', async (t) => {
    const { host, guest } = await simulateLan(t);
    for (const computer of [host, guest]) await computer.firewall('output', 'udp dport 5353 drop');
    const { port, output } = await serve(t, host);
    const { stdout, stderr, status } = await find(guest, '--seconds', '0.5');
    t.expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
    t.expect(stderr).toMatch(/eth0 \(10\.77\.0\.12\): This computer would not send/);
    t.expect(stderr).toMatch(/guest Wi-Fi.*firewalls.*admin rights.*Local Network/s);

    const [, code] = /type the code (\d+)/.exec(output())!;
    const client = await (await connect(guest, host.address, port)).join({ name: 'Ben', code });
    t.expect(client.view.you.seats).toEqual([0]);
  });

  it('the table appears when the network does, and follows a new address', async (t) => {
    const { host, guest } = await simulateLan(t);
    for (const computer of [host, guest]) await computer.sh('ip address flush dev eth0');
    const [{ port, hostToken }, looker] = await Promise.all([serve(t, host), look(guest)]);
    const owner = await connect(host, '127.0.0.1', port);
    await owner.join({ token: hostToken, name: 'Ann' });
    await owner.must({ type: 'add-bot', level: 'easy' });
    await owner.must({ type: 'start' });
    await looker.until(({ adapters }) => adapters.length === 0);
    await guest.sh(`ip address add ${guest.address}/24 dev eth0`);

    for (const address of ['10.77.0.50', '10.77.0.60']) {
      await host.sh('ip address flush dev eth0', `ip address add ${address}/24 dev eth0`);
      await looker.until(({ tables }) => tables[0]?.addresses[0] === address);
      await owner.until(({ table }) => table.invite.urls.join() === `http://${address}:${port}`);
      const client = await connect(guest, address, port);
      t.expect(await client.message('greeting')).toMatchObject({ tableId: owner.view.table.id });
    }
    t.expect(owner.view.table.phase).toBe('playing');
  });

  it('a standard browser resolves the table', async (t) => {
    const { host, guest } = await simulateLan(t);
    skipWithout(t, ZEROCONF);
    await serve(t, host, '--name', 'Zoë’s table');
    const { stdout } = await guest.run([PYTHON, join(import.meta.dirname, 'support/resolve.py')]);
    t.expect(JSON.parse(stdout)).toMatchObject({
      host: t.expect.stringMatching(/^wordtable-\w+\.local\.$/),
      addresses: [host.address],
      port: DEFAULT_PORT,
      text: { name: 'Zoë’s table', game: 'wordspiel', protocol: `${PROTOCOL_VERSION}` },
    });
  });

  it('a plain DNS client is answered at its own port', async (t) => {
    const { host, guest } = await simulateLan(t);
    const { port } = await serve(t, host);
    const dig = `
      const resolver = new (require('node:dns/promises').Resolver)();
      resolver.setServers(['${host.address}:5353']);
      resolver.resolvePtr('_wordtable._tcp.local').then(async ([instance]) => {
        const [{ name, port }] = await resolver.resolveSrv(instance);
        console.log(JSON.stringify([port, await resolver.resolve4(name, { ttl: true })]));
      });`;
    const { stdout } = await guest.run([process.execPath, '--eval', dig]);
    t.expect(JSON.parse(stdout)).toEqual([port, [{ address: host.address, ttl: 10 }]]);
  });

  it('a table is listed only where it listens, and not at all with --no-mdns', async (t) => {
    const { host, guest } = await simulateLan(t);
    await host.addDefaultRoute('eth1', '192.168.100.2');
    const looker = await look(guest);
    await Promise.all([
      serve(t, host, '--name', 'Loopback', '--listen', '127.0.0.1'),
      serve(t, host, '--name', 'Elsewhere', '--listen', '192.168.100.2'),
      serve(t, host, '--name', 'Quiet', '--no-mdns', '--port', '0'),
    ]);
    await serve(t, host, '--name', 'Here', '--listen', host.address);
    const { tables } = await looker.until((found) => found.tables.length > 0);
    t.expect(tables).toMatchObject([{ name: 'Here' }]);
  });

  it('garbled packets harm neither the host nor the list', async (t) => {
    const { host, guest, hub } = await simulateLan(t);
    const [{ port, secret }, looker] = await Promise.all([
      serve(t, host, '--name', 'Den'),
      look(guest),
    ]);
    const garbler = join(import.meta.dirname, 'support/garble.js');
    t.expect(await hub.run([process.execPath, garbler])).toMatchObject({ status: 0 });

    const client = await connect(guest, host.address, port);
    await client.join({ name: 'Ben', code: secret() });
    const { id } = client.view.table;
    const { tables } = await looker.until((found) =>
      found.tables.some(({ tableId, seats }) => tableId === id && seats === 1),
    );
    t.expect(tables.map(({ name }) => name).join('')).not.toMatch(/\p{Cc}/u);
  });

  it('another program holding the mDNS port is named, and the table still opens', async (t) => {
    const { host, guest } = await simulateLan(t);
    const holdPort = `require('node:dgram').createSocket('udp4').bind(5353, () => console.log())`;
    const holder = host.start([process.execPath, '--eval', holdPort]);
    await new Promise((bound) => holder.stdout!.once('data', bound));
    const { port } = await serve(t, host);
    t.expect((await find(host, '--seconds', '0.5')).stderr).toContain('UDP port 5353');
    await connect(guest, host.address, port);
  });
});
