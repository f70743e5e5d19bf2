import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { LIMITS, Quota, Throttle } from '@main/net/limits';
import { range } from '@shared/lists';
import { HEARTBEAT_MS } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { serveEchoTable } from './echo-table';

const PAUSE = { type: 'pause' } as const;

/** A table with one well-behaved client, who must be able to play on. */
async function withBystander() {
  const server = await serveEchoTable();
  const bystander = await TestClient.join(server.port);
  const expectDismissed = async (client: TestClient, code: string) => {
    expect(await client.closed).toMatchObject({ cause: 'limit', why: { code } });
    expect(await bystander.act(PAUSE)).toMatchObject({ ok: true });
  };
  return { ...server, bystander, expectDismissed };
}

describe('limits', () => {
  it('a message that is too long', async () => {
    const { port, expectDismissed } = await withBystander();
    const client = await TestClient.join(port);
    client.send(' '.repeat(LIMITS.messageBytes));
    expect(await client.message('result')).toMatchObject({ ok: false });
    client.send(' '.repeat(LIMITS.messageBytes + 1));
    await expectDismissed(client, 'net.tooLong');
  });

  it('a flood of messages', async () => {
    const { port, table, expectDismissed } = await withBystander();
    const client = await TestClient.join(port);
    for (const id of range(2000)) client.send({ type: 'request', id: `${id}`, action: PAUSE });
    await expectDismissed(client, 'net.tooFast');
    expect(table.received.length).toBeLessThanOrEqual(LIMITS.burstMessages + 2);
  });

  it('a fast program that waits for its answers is slowed, and never turned away', () => {
    const clock = new FakeClock();
    const throttle = new Throttle(clock);
    let done = 0;
    while (clock.now() < 10_000) {
      const before = done;
      expect(throttle.add(() => done++)).toBe(true);
      while (done === before) clock.advance(1);
    }
    expect(done).toBe(LIMITS.burstMessages + 10 * LIMITS.messagesPerSecond);
  });

  it('a client that never says hello', async () => {
    const { port, clock, expectDismissed } = await withBystander();
    const client = await TestClient.connect(port);
    clock.advance(LIMITS.helloMs);
    await expectDismissed(client, 'net.noHello');
  });

  it('a client that does not read', async () => {
    const { port, table, bystander } = await withBystander();
    const client = await TestClient.join(port);
    const update = JSON.stringify({ type: 'update', padding: 'x'.repeat(100_000) });
    // Sent in one go, so that the client has no chance to read.
    range(1000).forEach(() => table.peers[1]!.send(update));
    await client.closed;
    expect(client.all('update').length).toBeLessThan(500);
    expect(await bystander.act(PAUSE)).toMatchObject({ ok: true });
  });

  it('too many sockets from one address, until one closes', async () => {
    const { port, table, expectDismissed } = await withBystander();
    const others = range(LIMITS.sockets.perAddress - 1).map(() => TestClient.join(port));
    const [first] = await Promise.all(others);
    await expectDismissed(new TestClient(port), 'net.crowded');
    await first!.close();
    await vi.waitUntil(() => table.ended.length === 1, 60_000);
    expect((await TestClient.join(port)).view).toBeDefined();
  });

  it('too many plain connections from one address', async () => {
    const { port, bystander } = await withBystander();
    const open = () => connect(port, '127.0.0.1').on('error', () => undefined);
    for (let held = 1; held < LIMITS.connections.perAddress; held++) await once(open(), 'connect');
    expect(await text(open())).toContain('503 Service Unavailable');
    expect(await bystander.act(PAUSE)).toMatchObject({ ok: true });
  });

  it('too many connections overall, however they are spread', () => {
    const quota = new Quota(() => ({ perAddress: 2, overall: 3 }));
    const admitted = ['a', 'a', 'a', 'b', 'c'].map((from) => quota.admit(from, new EventEmitter()));
    expect(admitted).toEqual([true, true, false, true, false]);
  });
});

describe('heartbeats', () => {
  it('notice a silent drop within 10 seconds, and keep a quiet client', async () => {
    const { port, clock, table, bystander } = await withBystander();
    const silent = await TestClient.join(port, {}, { autoPong: false });
    while (clock.now() + HEARTBEAT_MS < 10_000) {
      const pinged = once(bystander.socket, 'ping');
      clock.advance(HEARTBEAT_MS);
      await pinged;
      await bystander.act(PAUSE);
      await nextTurn();
    }
    await silent.closed;
    await vi.waitUntil(() => table.ended.length > 0, 60_000);
    expect(table.ended).toEqual([table.peers[1]]);
    expect(bystander.all('heartbeat')).toHaveLength(4);
  });

  it('blame nobody when the host itself has stalled', async () => {
    const { clock, bystander } = await withBystander();
    clock.advance(3_600_000);
    expect(await bystander.act(PAUSE)).toMatchObject({ ok: true });
  });
});
