// A full class against one family's table, on this disk and on a slow one; and a room ten times too
// large against a full one. Each host has a process of its own, and they take turns to be played at.
import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { randomFromSeed, randomShare } from '@main/engine/random';
import { classRules } from '@main/classroom/groups';
import { MAX_PUPILS } from '@shared/classroom/views';
import { sum } from '@shared/lists';
import { TestClient } from '../support/client';
import { nextPupilAction, pupilNames, saveWeeksWords, teach } from '../support/lesson';
import { RoomClient } from '../support/room-client';
import { readHostLink, spawnServe } from '../support/served';
import { type Figure, percentile } from './figure';
import { type Starter, withHosts } from './hosts';

const TABLE_SIZE = 4;
const LARGE_ROOM = 400;
/** Each host is played at this many times, after one turn to warm up. */
const TURNS = 10;
const TURN_MS = 4000;
/** The mean wait between a table's moves. Children take some fifty times as long. */
const CLASS_PACE_MS = 200;
/** With a hundred tables, the clients' one process could not keep up a quicker pace. */
const LARGE_PACE_MS = 1000;
/** How often every table moves at once, while syncs are counted. */
const VOLLEYS = 50;

const dice = { random: randomFromSeed(1) };
let requests = 0;

interface BenchTable {
  seats: TestClient[];
  /** Deals again, and returns the seats' connections. */
  rematch(): Promise<TestClient[]>;
}

const isOver = ({ seats }: BenchTable) => seats[0]!.view.table.phase === 'over';

async function nextMove(seats: TestClient[]) {
  for (const sender of seats) {
    const action = await nextPupilAction(sender);
    if (action) return { seats, sender, action };
  }
  throw new Error('Nobody has a move.');
}

/** From sending a move until every seat has parsed its view. */
async function timeMove({ seats, sender, action }: Awaited<ReturnType<typeof nextMove>>) {
  for (const seat of seats) seat.received.length = 0;
  const updates = Promise.all(seats.map((seat) => seat.message('update')));
  const start = performance.now();
  const result = sender.act(action, `move-${requests++}`);
  await Promise.all([updates, result.then((said) => said.ok || Promise.reject(said))]);
  return performance.now() - start;
}

/** Every table plays for one turn, each at its own random moments. Returns the moves' times. */
async function playTurn(tables: BenchTable[], paceMs: number) {
  const until = performance.now() + TURN_MS;
  const times: number[] = [];
  async function play(table: BenchTable) {
    for (;;) {
      await wait(2 * paceMs * randomShare(dice));
      if (performance.now() > until) return;
      if (isOver(table)) table.seats = await table.rematch();
      else times.push(await timeMove(await nextMove(table.seats)));
    }
  }
  await Promise.all(tables.map(play));
  return times;
}

/** Waits until every seat has heard that all the others are there. */
async function gathered(seats: TestClient[]) {
  for (const seat of seats) {
    await seat.until(
      ({ table }) => table.phase === 'playing' && table.seats.every((each) => each.present),
    );
  }
  return seats;
}

async function tableAlone(child: ChildProcess): Promise<BenchTable> {
  const { port, hostToken } = await readHostLink(child);
  const seats: TestClient[] = [];
  for (const [n, name] of pupilNames(TABLE_SIZE).entries()) {
    const token = n === 0 ? hostToken : undefined;
    seats.push(await TestClient.join(port, { name, token }));
  }
  const host = seats[0]!;
  await host.must({ type: 'set-rules', rules: classRules() });
  async function rematch() {
    if (host.view.table.phase === 'over') await host.must({ type: 'to-lobby' });
    await host.must({ type: 'start' });
    return gathered(seats);
  }
  return { seats: await rematch(), rematch };
}

/** All join at the same moment, and the teacher starts the tables as the last one does. */
async function fullRoom(child: ChildProcess, dataDir: string, size: number) {
  const link = await readHostLink(child);
  const names = pupilNames(size);
  const teacher = await teach(link, { names, listId: saveWeeksWords(dataDir) });
  await teacher.must({ type: 'set-plan', tableSize: TABLE_SIZE });
  await RoomClient.enter(link.port, (await teacher.as('teacher')).projectorToken);

  const start = performance.now();
  const pupils = await Promise.all(names.map((name) => RoomClient.pupil(link.port, name)));
  await teacher.must({ type: 'start-tables' });
  const seats = await Promise.all(pupils.map((pupil) => pupil.sitDown()));
  const seatedMs = performance.now() - start;

  const { groups } = await teacher.as('teacher', (view) => view.groups.every(({ pass }) => pass));
  const tables = groups.map(async ({ id: groupId, pass }) => {
    const isHere = (_: unknown, n: number) => seats[n]!.view.table.id === pass!.tableId;
    const group = pupils.filter(isHere);
    const table = { seats: await gathered(seats.filter(isHere)), rematch };
    async function rematch(): Promise<TestClient[]> {
      const finished = table.seats[0]!.view.table.id;
      await teacher.as('teacher', (view) =>
        view.groups.some(({ id, phase }) => id === groupId && phase === 'over'),
      );
      await teacher.must({ type: 'start-tables', groupId });
      return gathered(await Promise.all(group.map((pupil) => pupil.sitDown(finished))));
    }
    return table;
  });
  return { tables: await Promise.all(tables), seatedMs };
}

async function againstATable(
  start: Starter,
  disk: string,
  target: number,
  env = process.env,
): Promise<Figure[]> {
  const alone = await tableAlone(start((dataDir) => spawnServe(dataDir, [], { env }))[0]);
  const serveClass = start((dataDir) => spawnServe(dataDir, [], { isClass: true, env }));
  const { tables, seatedMs } = await fullRoom(...serveClass, MAX_PUPILS);

  const times = { alone: [] as number[][], room: [] as number[][] };
  for (let turn = 0; turn <= TURNS; turn++) {
    times.alone.push(await playTurn([alone], CLASS_PACE_MS));
    times.room.push(await playTurn(tables, CLASS_PACE_MS));
  }
  const p95 = (turns: number[][]) => percentile(turns.slice(1).flat(), 0.95);
  return [
    {
      name: `A move with ${tables.length} tables playing${disk}, p95`,
      unit: 'ms',
      value: p95(times.room),
      baseline: { name: 'a table alone', value: p95(times.alone) },
      target,
    },
    {
      name: `${MAX_PUPILS} join at once → the last holds a hand${disk}`,
      unit: 'ms',
      value: seatedMs,
      target: 5000,
    },
  ];
}

async function largeRoom(start: Starter, size: number) {
  const script = join(import.meta.dirname, 'large-room.ts');
  const [child, dataDir] = start((folder) => fork(script, [folder, `${size}`], { silent: true }));
  const room = await fullRoom(child, dataDir, size);
  async function used(): Promise<{ cpuMs: number; megabytes: number }> {
    child.send('measure');
    return (await once(child, 'message'))[0];
  }
  return { ...room, used, cpuMs: 0, moves: 0 };
}

async function atTenTimesTheSize(start: Starter): Promise<Figure[]> {
  const [full, large] = [await largeRoom(start, MAX_PUPILS), await largeRoom(start, LARGE_ROOM)];
  // Both have then made as many moves, or the larger would gain from the compiler's head start.
  await playTurn(full.tables, 0);
  await playTurn(large.tables, 0);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const room of [full, large]) {
      const before = await room.used();
      room.moves += (await playTurn(room.tables, LARGE_PACE_MS)).length;
      room.cpuMs += (await room.used()).cpuMs - before.cpuMs;
    }
  }

  const figure = (name: string, unit: string, [small, value]: number[], target: number) => {
    const baseline = { name: `${MAX_PUPILS} devices`, value: small! };
    return { name, unit, value: value!, baseline, target };
  };
  const rooms = [full, large];
  const memory = await Promise.all(rooms.map(async ({ used }) => (await used()).megabytes));
  const inStep = LARGE_ROOM / MAX_PUPILS;
  return [
    figure(
      `Processor time for a move, with ${LARGE_ROOM} devices`,
      'ms',
      rooms.map(({ cpuMs, moves }) => cpuMs / moves),
      1.5,
    ),
    figure(
      `${LARGE_ROOM} join at once → the last holds a hand`,
      'ms',
      rooms.map(({ seatedMs }) => seatedMs),
      1.5 * inStep,
    ),
    figure(`The host’s memory with ${LARGE_ROOM} devices`, 'MB', memory, inStep),
  ];
}

/** A disk whose syncs take 20 ms longer, for a host that is given `env`. */
function slowDisk(folder: string) {
  const [library, log] = [join(folder, 'slow-sync.so'), join(folder, 'syncs')];
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'slow-sync.c')]);
  writeFileSync(log, '');
  return {
    env: { ...process.env, LD_PRELOAD: library, SYNC_LOG: log },
    syncs: () => statSync(log).size,
  };
}

/** Every table is sent its move in the same instant. */
async function syncsShared(start: Starter, folder: string): Promise<Figure[]> {
  const { env, syncs } = slowDisk(folder);
  const serveClass = start((dataDir) => spawnServe(dataDir, [], { isClass: true, env }));
  const { tables } = await fullRoom(...serveClass, MAX_PUPILS);
  const counts: number[] = [];
  while (counts.length < VOLLEYS) {
    for (const table of tables) if (isOver(table)) table.seats = await table.rematch();
    const moves = await Promise.all(tables.map(({ seats }) => nextMove(seats)));
    const before = syncs();
    await Promise.all(moves.map(timeMove));
    counts.push(syncs() - before);
  }
  if (counts.includes(0)) throw new Error('The host saved a move without a slowed sync.');
  const name = `Syncs for a move at each of ${tables.length} tables at once, mean`;
  return [{ name, unit: 'syncs', value: sum(counts) / VOLLEYS }];
}

export async function measure() {
  const figures = await withHosts((start) => againstATable(start, '', 2));
  if (process.platform === 'linux') {
    const slowly = (start: Starter, folder: string) =>
      againstATable(start, ' and 20 ms syncs', 2.5, slowDisk(folder).env);
    figures.push(...(await withHosts(slowly)), ...(await withHosts(syncsShared)));
  }
  return [...figures, ...(await withHosts(atTenTimesTheSize))];
}
