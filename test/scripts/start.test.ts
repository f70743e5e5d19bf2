import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/lib/machine.js';
import { TestClient } from '../support/client';
import { LINUX, skipWithout } from '../support/needs';
import { LOOPBACK_FLAGS } from '../support/processes';
import { end, readHostLink } from '../support/served';
import { tempFolder } from '../support/temp-folder';

/** Runs what `npm start` runs, as if typed in a new folder, until a table is being served. */
async function start(env: NodeJS.ProcessEnv) {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-start-'));
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', 'games', '--name', 'Porch'];
  const child = spawn(process.execPath, [join(ROOT, 'scripts/start.js'), ...flags], {
    env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, INIT_CWD: folder, ...env },
  });
  onTestFinished(async () => {
    await end(child);
    rmSync(folder, { recursive: true });
  });
  const { port, output } = await readHostLink(child);
  const guest = await TestClient.join(port, { name: 'Ada' });
  return { folder, output: output(), tableName: guest.view.table.name };
}

test('with no display, npm start says so and serves a table by its flags', async (context) => {
  skipWithout(context, LINUX);
  const { folder, output, tableName } = await start({ DISPLAY: '', WAYLAND_DISPLAY: '' });
  expect(output).toMatch(/^There is no display, so .*$/m);
  expect(tableName).toBe('Porch');
  expect(existsSync(join(folder, 'games'))).toBe(true);
});

test('where a proxy refuses Electron, npm start shows the error and serves a table', async () => {
  const tunnels: unknown[] = [];
  const proxy = createServer((_request, response) => response.writeHead(404).end());
  proxy.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const { output } = await start({
    DISPLAY: ':0',
    ELECTRON_MIRROR: `http://${address}/`,
    http_proxy: `http://${address}`,
    no_proxy: '',
  });
  expect(tunnels).toContain(address);
  expect(output).toMatch(/fetch failed/);
  expect(output).toMatch(/^Electron could not be fetched, so .*$/m);
});

test('where Electron cannot be run, npm start says so and serves a table', async (context) => {
  skipWithout(context, LINUX);
  const folder = tempFolder();
  writeFileSync(join(folder, 'electron'), 'not a program');
  const { output } = await start({ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder });
  expect(output).toMatch(/^Electron could not start, so .*$/m);
});

test('a signal to npm alone stops the table too', async (context) => {
  skipWithout(context, LINUX);
  const dataDir = mkdtempSync(join(tmpdir(), 'wordtable-start-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', dataDir];
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const npm = spawn('npm', ['start', '--', ...flags], { cwd: ROOT, env });
  const guest = await TestClient.join((await readHostLink(npm)).port, { name: 'Ada' });
  npm.kill();
  expect(await guest.closed).toMatchObject({ type: 'farewell' });
  // The last process to end closes the output that they all share.
  await finished(npm.stdout);
});
