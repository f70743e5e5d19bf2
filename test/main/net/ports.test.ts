import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseFlags } from '@main/desktop/flags';
import { readPort } from '@main/host/flag-values';
import { listenOn, PORTS_BROWSERS_REFUSE } from '@main/net/listen';
import { message, say } from '@shared/i18n';
import { reasonOf, valueOf, whyOf } from '../../support/outcomes';

const listen = '127.0.0.1';

function newServer() {
  const server = createServer();
  onTestFinished(() => void server.close());
  return server;
}

test.each(['6000', '6666', '10080'])('--port %s is refused, as browsers refuse it', (port) => {
  const why = message('net.portRefusedByBrowsers', { port: Number(port) });
  expect(whyOf(readPort(port))).toEqual(why);
  expect(reasonOf(parseFlags(['--port', port]))).toContain(say(why));
});

test.each([0, 80, 6001, 8080])('--port %i is accepted', (port) => {
  expect(valueOf(readPort(String(port)))).toBe(port);
});

test('the next free port is never one that browsers refuse', async () => {
  const port = valueOf(await listenOn(newServer(), { port: 6665, listen, orNextFree: true }));
  expect(port).toBeGreaterThan(6669);
});

test('such a port is given back when the system chooses it', async () => {
  const server = newServer();
  vi.spyOn(server, 'address').mockReturnValueOnce({ address: listen, family: 'IPv4', port: 2049 });
  const port = valueOf(await listenOn(server, { port: 0, listen, orNextFree: false }));
  expect(PORTS_BROWSERS_REFUSE).not.toContain(port);
  expect(server.address()).toMatchObject({ port });
});
