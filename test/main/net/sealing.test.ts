import { on, once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '@main/net/limits';
import { HEARTBEAT_MS, PROTOCOL_VERSION, SOCKET_PATH } from '@shared/protocol';
import { sealTo } from '@shared/protocol/client-seal';
import { SEALED, TestClient } from '../../support/client';
import { serveEchoTable, SUMMARY } from './echo-table';

const HELLO = { type: 'hello', protocol: PROTOCOL_VERSION, tableId: SUMMARY.tableId };
const check = (word: string) => ({ type: 'request', id: 'a', action: { type: 'check', word } });

/** A socket that has read the host's offer, and whose frames the test handles itself. */
async function offered(port: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, SEALED);
  const frames = on(socket, 'message');
  const next = async (): Promise<Buffer> => (await frames.next()).value[0];
  const closed = once(socket, 'close');
  return { socket, next, closed, greeting: JSON.parse(`${await next()}`) };
}

async function sealed(port: number) {
  const line = await offered(port);
  const seal = await sealTo(line.greeting.seal);
  line.socket.send(seal.handshake);
  await seal.open(await line.next());
  return { ...line, seal, frame: (message: object) => seal.seal(JSON.stringify(message)) };
}

describe('before it is sealed, a socket', () => {
  test('is told only the protocol, the key and a nonce of its own', async () => {
    const { port, table } = await serveEchoTable();
    const [first, second] = [await offered(port), await offered(port)];
    const seal = { key: second.greeting.seal.key, nonce: expect.any(String) };
    expect(first.greeting).toEqual({ type: 'greeting', protocol: PROTOCOL_VERSION, seal });
    expect(first.greeting.seal.nonce).not.toBe(second.greeting.seal.nonce);
    expect(table.peers).toEqual([]);
  });

  test.each([0, 31, 32, 33])('is cut for a handshake of %i zeros', async (length) => {
    const { port, table } = await serveEchoTable();
    const { socket, closed } = await offered(port);
    socket.send(Buffer.alloc(length));
    await closed;
    expect(table.peers).toEqual([]);
  });

  test('is cut if it says nothing', async () => {
    const { port, clock, table } = await serveEchoTable();
    const { closed } = await offered(port);
    clock.advance(LIMITS.helloMs);
    await closed;
    expect(table.peers).toEqual([]);
  });
});

describe('a sealed socket', () => {
  test('gives a replayed recording nothing', async () => {
    const { port, table } = await serveEchoTable();
    const first = await sealed(port);
    const hello = await first.frame(HELLO);
    first.socket.send(hello);
    await first.next();

    const again = await offered(port);
    again.socket.send(first.seal.handshake);
    await again.next();
    again.socket.send(hello);
    await again.closed;
    expect(table.received).toMatchObject([HELLO]);
  });

  type Frames = (first: Uint8Array, second: Uint8Array) => (Uint8Array | string)[];
  test.each<[string, number, Frames]>([
    ['altered', 0, (first, second) => [first.with(9, first[9]! ^ 1), first, second]],
    ['cut short', 0, (first) => [first.subarray(0, 5), first]],
    ['repeated', 1, (first, second) => [first, first, second]],
    ['dropped', 0, (_first, second) => [second]],
    ['moved', 0, (first, second) => [second, first]],
    ['plain', 0, (first) => [JSON.stringify(HELLO), first]],
  ])('ends at a frame that is %s', async (_how, taken, meddle) => {
    const { port, table } = await serveEchoTable();
    const { socket, frame, closed } = await sealed(port);
    for (const each of meddle(await frame(HELLO), await frame(check('cat')))) socket.send(each);
    await closed;
    expect(table.received).toHaveLength(taken);
  });

  test('has replies that open only in their order', async () => {
    const { socket, frame, next, seal } = await sealed((await serveEchoTable()).port);
    socket.send(await frame(HELLO));
    const reply = await next();
    expect(JSON.parse(await seal.open(reply))).toEqual({ type: 'update' });
    await expect(seal.open(reply)).rejects.toThrow();
  });

  test('hides how long a word or a name is', async () => {
    const { frame } = await sealed((await serveEchoTable()).port);
    const messages = [check('a'), check('extraordinarily'), { ...HELLO, name: 'Évangéline' }];
    const frames = await Promise.all(messages.map(frame));
    expect(new Set(frames.map(({ length }) => length)).size).toBe(1);
  });

  test('keeps order, heartbeats, the limit on size and its farewell', async () => {
    const { port, clock } = await serveEchoTable();
    const client = await TestClient.join(port, {}, SEALED);
    const ids = Array.from({ length: 200 }, (_, n) => `${n}`);
    await Promise.all(ids.map((id) => client.act({ type: 'start' }, id)));
    expect(client.all('result').map(({ id }) => id)).toEqual(ids);
    clock.advance(HEARTBEAT_MS);
    await client.message('heartbeat');

    client.send(JSON.stringify(check('cat')).padEnd(LIMITS.messageBytes));
    await client.message('result', ({ id, ok }) => id === 'a' && ok);
    client.send(' '.repeat(LIMITS.messageBytes + 1));
    expect(await client.closed).toMatchObject({ why: { code: 'net.tooLong' } });
  });
});
