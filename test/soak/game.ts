import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { pickOne, randomBelow, randomFromSeed, type HasRandom } from '@main/engine/random';
import { readGame } from '@main/storage/score-book';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import type { LogEntry, View } from '@shared/protocol/views';
import { TestClient } from '../support/client';
import { inFolder } from '../support/in-folder';
import { Device, type Room, type Tally } from './device';
import type { HostProcess } from './host-process';
import { Ledger } from './ledger';

/** Lives are counted in actions, so that kills land in the thick of play on a slow machine too. */
const LONGEST_LIFE = 20;

export interface Kills {
  /** Kills go on until the host has had this many in all. */
  killsUpTo: number;
  dice: HasRandom;
}

interface Plan extends Kills {
  game: GameId;
}

/** Plays one game through faults, and throws unless it comes out right. */
export async function soakGame(host: HostProcess, tally: Tally, plan: Plan) {
  const room: Room = { host, tally, ledger: new Ledger() };
  const devices = await seatPlayers(room, plan);
  const matchId = devices[0]!.client.view.table.match!.id;

  await crashDuring(Promise.all(devices.map((device) => device.playToTheEnd())), host, tally, plan);

  for (const device of devices) await device.catchUp();
  await checkAgreement(room, devices);
  checkScoreBook(room, matchId);
}

/** Kills the host now and then, until the play is over. */
export async function crashDuring(
  play: Promise<unknown>,
  host: HostProcess,
  tally: Tally,
  kills: Kills,
) {
  const { killsUpTo, dice } = kills;
  let isOver = false;
  await Promise.all([play.finally(() => (isOver = true)), crashNowAndThen()]);

  async function crashNowAndThen() {
    while (host.kills < killsUpTo) {
      const due = tally.confirmed + randomBelow(dice, LONGEST_LIFE);
      do await wait(1 + randomBelow(dice, 5));
      while (tally.confirmed < due && !isOver);
      if (isOver) return;
      const twice = host.kills + 1 < killsUpTo && randomBelow(dice, 5) === 0;
      const lateInStartUp = (host.startUpMs * (70 + randomBelow(dice, 30))) / 100;
      await host.crash(twice ? lateInStartUp : undefined);
    }
  }
}

export async function wholeLog(client: TestClient) {
  const log = [...client.view.table.match!.log];
  while (log[0]!.n > 1) {
    log.unshift(...((await client.must({ type: 'history', before: log[0]!.n })) as LogEntry[]));
  }
  return log;
}

async function seatPlayers(room: Room, { game, dice }: Plan) {
  const { port, hostToken } = await room.host.link;
  const owner = await TestClient.join(port, { token: hostToken, name: 'Host' });
  const clients = [owner];
  for (const n of range(pickOne(dice, [1, 2, 3, 5]))) {
    clients.push(await TestClient.join(port, { name: `Guest ${n}` }));
  }
  await owner.must({ type: 'set-rules', rules: { ...presetRules(game), turnSeconds: 'off' } });
  await owner.must({ type: 'start' });
  for (const client of clients) await client.until(({ table }) => table.phase === 'playing');
  const ownDice = () => ({ random: randomFromSeed(randomBelow(dice, 2 ** 30)) });
  return clients.map((client) => new Device(client, room, ownDice()));
}

/** Every device must see what a newcomer is shown, and the host's log must match the ledger. */
async function checkAgreement({ host, ledger }: Room, devices: Device[]) {
  const witness = await TestClient.join((await host.link).port, { role: 'spectator' });
  const inPlainSight = ({ table, game }: View) => [table.match, { ...game, hand: 0, offer: 0 }];
  for (const { client } of devices) {
    assert.deepEqual(inPlainSight(client.view), inPlainSight(witness.view), 'A client disagrees.');
  }

  ledger.check(await wholeLog(witness));

  const [owner, ...guests] = devices.map(({ client }) => client);
  await owner!.must({ type: 'to-lobby' });
  for (const guest of [witness, ...guests]) {
    guest.send({ type: 'request', id: 'goodbye', action: { type: 'leave' } });
    await guest.closed;
  }
  await owner!.close();
}

function checkScoreBook({ host, ledger }: Room, matchId: string) {
  // Not kept open, or a host that starts after a kill would have nothing to recover.
  const record = inFolder(host.dataDir, (database) => readGame(database, matchId));
  assert(record.ok, 'A finished game is not in the score book.');
  const words = record.value.turns.flatMap(({ played }) => played?.word ?? []);
  assert.deepEqual(words, ledger.wordsTold(), 'The score book has other words.');
}
