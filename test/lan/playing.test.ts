import { on } from 'node:events';
import { describe, it } from 'vitest';
import { WebSocket } from 'ws';
import { PROTOCOL_VERSION, SOCKET_PATH } from '@shared/protocol';
import { playUntil } from '../support/simple-player';
import { simulateLan } from './support/network';
import { connect, dial, look, serve } from './support/programs';

describe.concurrent('playing across a LAN', () => {
  it('a guest finds the table and plays five rounds, and the listing keeps up', async (t) => {
    const { host, guest } = await simulateLan(t);
    const [{ port, hostToken, secret }, looker] = await Promise.all([serve(t, host), look(guest)]);
    const ann = await connect(host, '127.0.0.1', port);
    await ann.join({ token: hostToken, name: 'Ann' });
    const [table] = await looker.tables(1);
    const ben = await connect(guest, table!.addresses[0]!, table!.port);
    await ben.join({ name: 'Ben', code: secret() });
    await looker.until(({ tables }) => tables[0]?.seats === 2 && !tables[0].playing);

    await ann.must({ type: 'start' });
    await looker.until(({ tables }) => tables[0]?.playing);
    const [anns, bens] = await Promise.all([playUntil(ann), playUntil(ben)]);
    t.expect(bens.table.match!.sheet.rows).toHaveLength(5);
    t.expect(bens.table.match!.sheet).toEqual(anns.table.match!.sheet);
  });

  it('a pulled cable is noticed, and the guest comes back to the same hand', async (t) => {
    const { host, guest, hub } = await simulateLan(t);
    const { port, hostToken, secret } = await serve(t, host);
    const ann = await connect(host, '127.0.0.1', port);
    await ann.join({ token: hostToken, name: 'Ann' });
    const ben = await connect(guest, host.address, port);
    await ben.join({ name: 'Ben', code: secret() });
    await ann.must({ type: 'start' });
    const { hand } = (await ben.until(({ game }) => game)).game!;

    await hub.sh('ip link set h2 down');
    await ann.until(({ table }) => !table.seats[1]!.present);
    await hub.sh('ip link set h2 up');
    await guest.sh(`until ip -brief link show eth0 | grep -q ' UP '; do sleep 0.05; done`);
    const back = await (await connect(guest, host.address, port)).join({ token: ben.token });
    t.expect(back.view.game!.hand).toEqual(hand);
    await ann.until(({ table }) => table.seats[1]!.present);
  });

  it('a plain hello from another computer is refused, whatever name it calls', async (t) => {
    const { host, guest } = await simulateLan(t);
    const { port, hostToken: token } = await serve(t, host);
    const line = await dial(guest, host.address, port);
    const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, line);
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, tableId: 'host', token };
    socket.once('open', () => socket.send(JSON.stringify(hello)));
    const heard = [];
    for await (const [data] of on(socket, 'message', { close: ['close'] }))
      heard.push(JSON.parse(data));
    t.expect(heard).toMatchObject([{ seal: {} }, { why: { code: 'net.mustSeal' } }]);
  });

  it('a table answers by IPv4 and IPv6', async (t) => {
    const { host, guest } = await simulateLan(t);
    await host.sh('ip address add fd77::11/64 dev eth0 nodad');
    await guest.sh('ip address add fd77::12/64 dev eth0 nodad');
    const { port, secret } = await serve(t, host);
    for (const address of ['fd77::11', host.address]) {
      const client = await connect(guest, address, port);
      await client.join({ name: 'Sam', code: secret() });
      t.expect(client.view.you.seats).toHaveLength(1);
    }
  });

  it('an address that is not this computer’s is explained', async (t) => {
    const { host, guest } = await simulateLan(t);
    await t
      .expect(serve(t, host, '--listen', guest.address))
      .rejects.toThrow(`This computer has no address ${guest.address}`);
  });
});
