// Runs on a simulated LAN: overhears a question and an answer, and repeats them with bytes changed.
import { createSocket } from 'node:dgram';
import { on, once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const [GROUP, PORT] = ['224.0.0.251', 5353];
const IS_ANSWER = 0x80;

const socket = createSocket({ type: 'udp4', reuseAddr: true }).bind(PORT);
await once(socket, 'listening');
socket.addMembership(GROUP, '10.77.0.1');
socket.setMulticastInterface('10.77.0.1');

const overheard = new Map();
for await (const [packet] of on(socket, 'message')) {
  overheard.set(packet[2] & IS_ANSWER, packet);
  if (overheard.size === 2) break;
}

const random = xoroshiro128plus(7);
for (let round = 0; round < 500; round++) {
  for (const original of overheard.values()) {
    const packet = Buffer.from(original);
    for (let changes = uniformInt(random, 1, 3); changes > 0; changes--) {
      packet[uniformInt(random, 0, packet.length - 1)] = uniformInt(random, 0, 127);
    }
    socket.send(packet, PORT, GROUP);
  }
  // Any faster, and most would be dropped unread.
  await wait(1);
}
socket.close();
