import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readMessage } from '@main/net/connection';
import { clientMessageSchema } from '@shared/protocol/client-messages';
import { presetRules } from '@shared/games/house-rules';
import { message } from '@shared/i18n';
import { TestClient } from '../../support/client';
import { reasonOf } from '../../support/outcomes';
import { serveEchoTable } from './echo-table';

const request = (action: unknown) => ({ type: 'request', id: 'r1', action });

const GOOD_MESSAGES = [
  { type: 'hello', protocol: 1, tableId: 'table-1', name: 'Ann', role: 'player', code: '1234' },
  request({ type: 'move', seat: 0, turn: 3, move: { type: 'play', word: 'alien' } }),
  request({ type: 'vote', seat: 1, wordId: 4, allow: true }),
  request({ type: 'set-rules', rules: presetRules('wordspiel') }),
  request({ type: 'set-rules', rules: presetRules('spellitony') }),
  request({ type: 'correct', seat: 0, points: -2, note: 'Miscounted' }),
];

/** A copy with the value at some depth, chosen by `route`, replaced. */
function replaced(value: unknown, [step, ...rest]: number[], by: unknown): unknown {
  const entries = typeof value === 'object' && value ? Object.entries(value) : [];
  if (step === undefined || entries.length === 0) return by;
  const [key, inner] = entries[step % entries.length]!;
  return { ...(value as object), [key]: replaced(inner, rest, by) };
}

const good = fc.constantFrom(...GOOD_MESSAGES);
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json(),
  fc
    .tuple(good, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), fc.jsonValue())
    .map(([message, route, by]) => JSON.stringify(replaced(message, route, by))),
  fc.tuple(good, fc.nat(150), fc.nat(5), fc.string()).map(([message, at, cut, insert]) => {
    const text = JSON.stringify(message);
    return text.slice(0, at) + insert + text.slice(at + cut);
  }),
);

const unreadable = (fault: string) =>
  message('net.unreadable', { fault: expect.stringContaining(fault) });

describe('the message reader', () => {
  it.each(GOOD_MESSAGES)('reads good message %#', (message) => {
    expect(readMessage(JSON.stringify(message), clientMessageSchema)).toEqual({
      ok: true,
      value: message,
    });
  });

  it.each([
    ['hello?', null, { code: 'net.notJson' }],
    ['null', null, unreadable('expected object')],
    ['['.repeat(8000) + ']'.repeat(8000), null, unreadable('expected object')],
    ['{"type":"request","id":7}', null, unreadable('id: ')],
    ['{"type":"wave","id":"r1"}', 'r1', unreadable('type: ')],
    [JSON.stringify(request({ type: 'hint', seat: -1 })), 'r1', unreadable('action.seat: ')],
  ])('names the fault in bad message %#, with its id', (text, id, why) => {
    expect(readMessage(text, clientMessageSchema)).toEqual({ ok: false, id, why });
  });

  it('gives any text a valid message or a short, printable reason', () => {
    const seen = { read: 0, refused: 0 };
    const property = fc.property(anyText, (text) => {
      const reading = readMessage(text, clientMessageSchema);
      seen[reading.ok ? 'read' : 'refused']++;
      if (reading.ok) expect(clientMessageSchema.parse(reading.value)).toEqual(reading.value);
      else expect(reasonOf(reading)).toMatch(/^\P{Cc}{20,260}$/u);
    });
    fc.assert(property, { seed: 4, numRuns: 5000 });
    expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(100);
  });
});

describe('over a socket', () => {
  it('every malformed message is answered, and none reaches the table', async () => {
    const { port, table } = await serveEchoTable();
    const client = await TestClient.connect(port);
    const texts = fc.sample(anyText, { seed: 5, numRuns: 500 });
    const bad = texts.filter((text) => !readMessage(text, clientMessageSchema).ok);
    for (const text of bad) client.send(text);
    client.socket.send(Buffer.from([0xff, 0x00]));
    await client.must({ type: 'pause' });
    expect(client.all('result').filter(({ ok }) => !ok)).toHaveLength(bad.length + 1);
    expect(table.received).toHaveLength(1);
  });

  it('a fault in the table is reported, and the host carries on', async () => {
    const { port, table } = await serveEchoTable();
    const client = await TestClient.join(port);
    const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    vi.spyOn(table.received, 'push').mockImplementationOnce(() => {
      throw new Error('A bug');
    });
    expect(await client.act({ type: 'pause' })).toMatchObject({ ok: false });
    expect(await client.act({ type: 'pause' })).toMatchObject({ ok: true });
    expect(logged).toHaveBeenCalledOnce();
  });
});
