// From a move being sent until every client has its new view, with any patch applied. Each server has
// a process of its own, and they take one move each in turn, so that all meet the same disk and noise.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { ClientOptions } from 'ws';
import { randomFromSeed, shuffled } from '@main/engine/random';
import type { Action } from '@shared/protocol/client-messages';
import { GAME_IDS, type GameId, type GameMove, GAMES } from '@shared/games';
import { MAX_SEATS, MAX_SPECTATORS, presetRules } from '@shared/games/house-rules';
import { range, sum } from '@shared/lists';
import { SEALED, TestClient } from '../support/client';
import { readHostLink, spawnServe } from '../support/served';
import { nextAction } from '../support/simple-player';
import { median, percentile, type Figure } from './figure';
import { withHosts } from './hosts';

const GAMES_TIMED = 5;
const GAMES_WEIGHED = 10;
/** "Move 200" is moves 101 to 300 of each game, and "move 2,000" is 1,901 to 2,100. */
const WINDOW = 200;
/** Nobody goes out sooner, so that move 2,000 falls in the fifth round. */
const MOVES_PER_ROUND = 450;

let requests = 0;

async function timeUpdates(sender: TestClient, action: Action, clients: TestClient[]) {
  for (const client of clients) client.received.length = 0;
  const updates = Promise.all(clients.map((client) => client.message('update')));
  const id = `move-${requests++}`;
  const start = performance.now();
  sender.send({ type: 'request', id, action });
  await updates;
  return { id, ms: performance.now() - start };
}

async function bareTable(child: ChildProcess, size: number) {
  const [port] = await once(child, 'message');
  const clients = await Promise.all(range(size).map(() => TestClient.connect(port)));
  const action: Action = { type: 'move', seat: 0, turn: 1, move: { type: 'play', word: 'alien' } };
  const move = async () => (await timeUpdates(clients[requests % MAX_SEATS]!, action, clients)).ms;
  return { move };
}

async function seatClients(child: ChildProcess, size: number, options?: ClientOptions) {
  const { port, hostToken } = await readHostLink(child);
  const host = await TestClient.join(port, { token: hostToken, name: 'Player 1' }, options);
  const clients = [host];
  for (let n = 2; n <= size; n++) {
    const role = n <= MAX_SEATS ? 'player' : 'spectator';
    clients.push(await TestClient.join(port, { name: `Player ${n}`, role }, options));
  }
  return { port, host, clients };
}

async function startGame(host: TestClient, clients: TestClient[]) {
  if (host.view.table.phase === 'playing') await host.must({ type: 'end-game' });
  await host.must({ type: 'start' });
  const { id } = host.view.table.match!;
  for (const client of clients) await client.until(({ table }) => table.match?.id === id);
}

/** What each of six seats is sent for each move of whole games, the mover's result included. */
async function weighMoves(child: ChildProcess, game: GameId): Promise<Figure[]> {
  const { host, clients } = await seatClients(child, MAX_SEATS, SEALED);
  await host.must({ type: 'set-rules', rules: presetRules(game) });
  const bytes = new Map<TestClient, number>();
  for (const client of clients) {
    client.socket.on('message', (data: Buffer) =>
      bytes.set(client, (bytes.get(client) ?? 0) + data.length),
    );
  }

  const kilobytes: number[] = [];
  for (let played = 0; played < GAMES_WEIGHED; played++) {
    await startGame(host, clients);
    while (host.view.table.phase === 'playing') {
      const sender = clients.find((client) => nextAction(client.view))!;
      bytes.clear();
      const { id } = await timeUpdates(sender, nextAction(sender.view)!, clients);
      await sender.message('result', (result) => result.id === id);
      kilobytes.push(...[...bytes.values()].map((count) => count / 1000));
    }
  }
  const name = `Bytes to each device for a move in ${GAMES[game].title}`;
  return [
    { name: `${name}, mean`, unit: 'KB', value: sum(kilobytes) / kilobytes.length, target: 1 },
    { name: `${name}, p95`, unit: 'KB', value: percentile(kilobytes, 0.95), target: 1 },
  ];
}

async function realTable(child: ChildProcess, size: number, options?: ClientOptions) {
  const { port, host, clients } = await seatClients(child, size, options);
  await host.must({ type: 'set-rules', rules: presetRules('wordspiel') });
  let moves = 0;

  /** The plain player's action, but it draws instead of going out early. */
  function choose(client: TestClient) {
    const action = nextAction(client.view);
    const { game } = client.view;
    if (action?.type !== 'move' || game?.game !== 'wordspiel') return action;
    const mayGoOut = game.hand.length <= ((action.move as { word?: string }).word?.length ?? 0);
    const draw: GameMove = { type: 'draw', choice: 'keep' };
    return mayGoOut && moves < game.round * MOVES_PER_ROUND ? { ...action, move: draw } : action;
  }

  async function move() {
    const sender = clients.find((client) => nextAction(client.view))!;
    const { id, ms } = await timeUpdates(sender, choose(sender)!, clients);
    await sender.message('result', (result) => result.id === id);
    moves++;
    return ms;
  }

  async function newGame(movesIn: number) {
    await startGame(host, clients);
    moves = 0;
    while (moves < movesIn) await move();
  }

  /** Everything that a returning player is sent, the WebSocket handshake included. */
  async function bytesToRejoin() {
    const client = new TestClient(port, SEALED);
    const [{ socket }] = (await once(client.socket, 'upgrade')) as [IncomingMessage];
    await client.join({ token: clients[1]!.token });
    await client.close();
    return socket.bytesRead;
  }

  return { move, newGame, bytesToRejoin };
}

async function compare(start: { bare(): ChildProcess; real(): ChildProcess }): Promise<Figure[]> {
  const crowd = MAX_SEATS + MAX_SPECTATORS;
  const tables = {
    bare: await bareTable(start.bare(), MAX_SEATS),
    early: await realTable(start.real(), MAX_SEATS),
    sealed: await realTable(start.real(), MAX_SEATS, SEALED),
    late: await realTable(start.real(), MAX_SEATS),
    bareCrowd: await bareTable(start.bare(), crowd),
    crowd: await realTable(start.real(), crowd),
    sealedCrowd: await realTable(start.real(), crowd, SEALED),
  };
  const all = Object.values(tables);
  const samples = new Map(all.map((table) => [table, [] as number[]]));
  const rejoins: number[] = [];
  const dice = { random: randomFromSeed(1) };

  // Every process is warmed up alike, or the long game would gain from the compiler's head start.
  for (const table of all) {
    if ('newGame' in table) await table.newGame(2000);
    else for (let n = 0; n < 2000; n++) await table.move();
  }
  for (let game = 0; game < GAMES_TIMED; game++) {
    await tables.late.newGame(2000 - WINDOW / 2);
    for (const table of [tables.early, tables.sealed, tables.crowd, tables.sealedCrowd])
      await table.newGame(200 - WINDOW / 2);
    for (let n = 0; n < WINDOW; n++) {
      // The order is shuffled, since a server is slowed by whatever ran just before it.
      const order = shuffled(dice, all);
      for (const table of order) samples.get(table)!.push(await table.move());
    }
    rejoins.push(await tables.late.bytesToRejoin());
  }

  const ms = (name: keyof typeof tables) => median(samples.get(tables[name])!);
  return [
    {
      name: 'Move sent → six seats updated, saved to disk',
      unit: 'ms',
      value: ms('early'),
      baseline: { name: 'bare `ws` server', value: ms('bare') },
      target: 1.8,
    },
    {
      name: 'The same at move 2,000',
      unit: 'ms',
      value: ms('late'),
      baseline: { name: 'move 200', value: ms('early') },
      target: 1.1,
    },
    {
      name: 'Move sent → six seats and 30 spectators updated',
      unit: 'ms',
      value: ms('crowd'),
      baseline: { name: 'bare `ws` server, 36 clients', value: ms('bareCrowd') },
      target: 1.5,
    },
    {
      name: 'Move sent → six seats updated, sealed',
      unit: 'ms',
      value: ms('sealed'),
      baseline: { name: 'plain', value: ms('early') },
    },
    {
      name: 'Move sent → six seats and 30 spectators updated, sealed',
      unit: 'ms',
      value: ms('sealedCrowd'),
      baseline: { name: 'plain', value: ms('crowd') },
    },
    {
      name: `Bytes to rejoin after 2,100 moves, the most of ${GAMES_TIMED} games`,
      unit: 'KB',
      value: Math.max(...rejoins) / 1000,
      target: 8,
    },
  ];
}

export function measure() {
  return withHosts(async (start) => {
    const bareServer = join(import.meta.dirname, 'bare-server.js');
    const bare = () => start((path) => fork(bareServer, [path], { execArgv: [] }))[0];
    const real = () => start((dataDir) => spawnServe(dataDir))[0];
    const figures = await compare({ bare, real });
    for (const game of GAME_IDS) figures.push(...(await weighMoves(real(), game)));
    return figures;
  });
}
