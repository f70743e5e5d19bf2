import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi, type TestContext } from 'vitest';
import { hostAndPort } from '@shared/protocol/address';
import type { Discovery } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { end, readHostLink, SEEDED_WORDTABLE, WORDTABLE } from '../../support/served';
import type { Computer } from './network';

const WITH_CHANNEL = ['ignore', 'inherit', 'inherit', 'ipc'] as const;

/** A socket stays on the network where it was made, so this hands one over to the test. */
const DIAL = `
  const [host, port] = process.argv.slice(1);
  const socket = require('node:net').connect(Number(port), host);
  socket.on('connect', () => process.send('connected', socket));
  socket.on('error', (error) => process.send(error.code));`;

export function newFolder(context: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-lan-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `wordtable serve` until it has printed the host's link. */
export async function serve(context: TestContext, computer: Computer, ...flags: string[]) {
  const child = computer.start([
    ...SEEDED_WORDTABLE,
    'serve',
    '--data-dir',
    newFolder(context),
    ...flags,
  ]);
  return { ...(await readHostLink(child)), stop: (signal: NodeJS.Signals) => end(child, signal) };
}

export function find(computer: Computer, ...flags: string[]) {
  return computer.run([...WORDTABLE, 'find', ...flags]);
}

/** Starts looking for tables, as the home screen does. */
export async function look(computer: Computer, ...flags: string[]) {
  const script = join(import.meta.dirname, 'looker.ts');
  const command = [process.execPath, '--import', 'tsx', script, ...flags];
  const child = computer.start(command, [...WITH_CHANNEL]);
  let [latest] = (await once(child, 'message')) as [Discovery];
  child.on('message', (discovery: Discovery) => (latest = discovery));

  const until = (test: (discovery: Discovery) => unknown) =>
    vi.waitUntil(() => (test(latest) ? latest : null), { timeout: 60_000, interval: 20 });
  const tables = async (count: number) =>
    (await until((found) => found.tables.length === count)).tables;
  return { until, tables };
}

/** A client's options, for a socket from that computer. */
export async function dial(computer: Computer, address: string, port: number) {
  const command = [process.execPath, '--eval', DIAL, address, `${port}`];
  const child = computer.start(command, [...WITH_CHANNEL]);
  const [outcome, socket] = (await once(child, 'message')) as [string, Socket?];
  if (!socket) throw new Error(outcome);
  return { createConnection: () => socket };
}

/** Opens a socket from that computer, and waits for the table's greeting. */
export async function connect(computer: Computer, address: string, port: number) {
  return TestClient.connect(hostAndPort(address, port), await dial(computer, address, port));
}
