import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Computer } from './network';

const ETHERNET_BYTES = 14;
const [IPV4, TCP] = [0x0800, 6];

/** Each direction of each TCP connection, put back together. Throws if a piece is missing. */
function streamsIn(packets: Buffer[]) {
  const streams = new Map<string, { next: number; pieces: Buffer[] }>();
  for (const packet of packets) {
    const ip = packet.subarray(ETHERNET_BYTES);
    if (packet.readUInt16BE(12) !== IPV4 || ip[9] !== TCP) continue;
    const tcp = ip.subarray((ip[0]! & 15) * 4, ip.readUInt16BE(2));
    const [seq, data] = [tcp.readUInt32BE(4), tcp.subarray((tcp[12]! >> 4) * 4)];
    if (data.length === 0) continue;
    const ends = ip.toString('hex', 12, 20) + tcp.toString('hex', 0, 4);
    const stream = streams.get(ends) ?? { next: seq, pieces: [] };
    streams.set(ends, stream);
    const seen = (stream.next - seq) | 0;
    if (seen < 0) throw new Error('The capture missed a packet.');
    const fresh = data.subarray(seen);
    stream.pieces.push(fresh);
    stream.next += fresh.length;
  }
  return [...streams.values()].map(({ pieces }) => Buffer.concat(pieces));
}

/** What a WebSocket's frames carry, unmasked. Any other stream is left as it is. */
function unframed(stream: Buffer) {
  let at = stream.indexOf('\r\n\r\n') + 4;
  if (!/upgrade: websocket/i.test(stream.toString('latin1', 0, at))) return stream;
  const parts = [stream.subarray(0, at)];
  while (at < stream.length) {
    const [isMasked, short] = [stream[at + 1]! > 127, stream[at + 1]! & 127];
    const lengthBytes = { 126: 2, 127: 8 }[short] ?? 0;
    at += 2 + lengthBytes;
    const used = Math.min(lengthBytes, 4);
    const length = used ? stream.readUIntBE(at - used, used) : short;
    const mask = isMasked ? stream.subarray(at, (at += 4)) : Buffer.alloc(4);
    const payload = stream.subarray(at, (at += length));
    parts.push(Buffer.from(payload.map((byte, index) => byte ^ mask[index % 4]!)));
  }
  return Buffer.concat(parts);
}

/** Starts recording. What it returns stops, and gives every packet and then every stream. */
export async function capture(computer: Computer, adapter: string) {
  const script = join(import.meta.dirname, 'capture.py');
  const child = computer.start(['python3', script, adapter], ['pipe', 'pipe', 'inherit']);
  await once(child.stdout!, 'readable');
  return async () => {
    child.stdin!.end();
    const lines = (await text(child.stdout!)).trim().split('\n');
    const packets = lines.map((line) => Buffer.from(line, 'hex'));
    return Buffer.concat([...packets, ...streamsIn(packets).map(unframed)]);
  };
}
