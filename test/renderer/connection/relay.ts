import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a page and a host on loopback, and fails as Wi-Fi does. */
export async function startRelay(port: number) {
  const pairs = new Set<{ page: Socket; host: Socket }>();
  const server = createServer((page) => {
    if (relay.toRefuse-- > 0) return void page.destroy();
    const host = connect(relay.port, '127.0.0.1');
    const pair = { page, host };
    pairs.add(pair);
    page.pipe(host).pipe(page);
    page.on('error', () => host.destroy());
    host.on('error', () => page.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Where new connections go. */
    port,
    /** How many of the next connections fail. */
    toRefuse: 0,
    /** The page hears nothing more on its open sockets, though the host still hears the page. */
    deafen: () => pairs.forEach(({ page, host }) => host.unpipe(page)),
    cut() {
      for (const { page, host } of pairs) [page, host].forEach((socket) => socket.destroy());
      pairs.clear();
    },
  };
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  return relay;
}
