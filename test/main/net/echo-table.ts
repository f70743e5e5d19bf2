import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { startServer, type ServerOptions } from '@main/net/server';
import type { Peer, Entrance } from '@main/runtime/ports';
import type { ClientMessage } from '@shared/protocol/client-messages';
import { PROTOCOL_VERSION, type TableSummary } from '@shared/protocol';
import { FakeClock } from '../../support/fake-clock';
import { valueOf } from '../../support/outcomes';

const { d, x } = generateKeyPairSync('x25519').privateKey.export({ format: 'jwk' });
const HOST_KEY = { privateKey: d!, publicKey: x! };

export const SUMMARY: TableSummary = {
  tableId: 'table-1',
  name: 'Kitchen table',
  game: 'wordspiel',
  seats: 2,
  playing: false,
  locked: false,
  needsCode: false,
  language: 'en',
};

export const SCRIPT = 'console.log("Wordtable");'.repeat(100);

/** A table that admits everybody and agrees to everything, so that only the network is tested. */
export class EchoTable implements Entrance {
  readonly peers: Peer[] = [];
  readonly received: ClientMessage[] = [];
  readonly ended: Peer[] = [];

  connect(peer: Peer) {
    const send = (message: object) => peer.send(JSON.stringify(message));
    this.peers.push(peer);
    send({ type: 'greeting', protocol: PROTOCOL_VERSION, ...SUMMARY });
    const session = {
      admitted: false,
      receive: (message: ClientMessage) => {
        this.received.push(message);
        session.admitted ||= message.type === 'hello';
        if (message.type === 'hello') send({ type: 'update' });
        else send({ type: 'result', id: message.id, ok: true });
      },
      end: () => void this.ended.push(peer),
    };
    return session;
  }
}

function makePage() {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pageDir = join(folder, 'page');
  mkdirSync(join(pageDir, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'secret.txt'), 'secret');
  writeFileSync(join(pageDir, '.hidden'), 'secret');
  writeFileSync(join(pageDir, 'index.html'), '<h1>Wordtable</h1>');
  writeFileSync(join(pageDir, 'assets/page-1a2b.js'), SCRIPT);
  writeFileSync(join(pageDir, 'assets/page-1a2b.js.gz'), gzipSync(SCRIPT));
  return pageDir;
}

/** Starts a loopback server that closes with the test. */
export async function tryServing({
  table = new EchoTable(),
  ...options
}: Partial<ServerOptions> & { table?: Entrance } = {}) {
  const started = await startServer({
    entrances: () => ({ table }),
    host: new EchoTable(),
    hostKey: () => HOST_KEY,
    isPublic: true,
    clock: new FakeClock(),
    pageDir: makePage(),
    port: 0,
    orNextFree: false,
    shareCommit: (work) => work(),
    listen: '127.0.0.1',
    ...options,
  });
  if (started.ok) onTestFinished(started.value.close);
  return started;
}

export async function serveEchoTable() {
  const parts = { table: new EchoTable(), clock: new FakeClock(), pageDir: makePage() };
  return { ...valueOf(await tryServing(parts)), ...parts };
}
