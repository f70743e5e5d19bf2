import type { BrowserContextOptions, Page } from '@playwright/test';
import { type Clock, systemClock } from '@main/runtime/clock';
import { saveState } from '@main/storage/hosted';
import { savedTable } from '@main/table/saved';
import type { GameMove, HouseRules } from '@shared/games';
import { succeed } from '@shared/outcome';
import { HEARTBEAT_MS } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { inFolder } from '../../support/in-folder';
import { valueOf } from '../../support/outcomes';
import { test } from '../support';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];

/** The game's time stands still, but heartbeats go on, or a page would think the host gone. */
export class StillClock extends FakeClock {
  override after(ms: number, callback: () => void) {
    return ms === HEARTBEAT_MS ? systemClock.after(ms, callback) : super.after(ms, callback);
  }
}

export interface Preparation<Cards> {
  rules: HouseRules;
  seats: number;
  /** How many of the seats, from the first, are on the host's device. Left out: one. */
  shared?: number;
  /** Left out: Ana, Ben, Cleo, Dev, Eli and Fay. */
  names?: string[];
  clock?: Clock;
  /** Given the engine's state as dealt, answers with the state to play from. */
  layOut(dealt: Cards): Cards;
}

/** Starts a real game, quits it with saving, and answers with each seat's token. */
async function saveNewGame<Cards>(
  dataDir: string,
  { rules, seats, shared = 1, names = NAMES }: Preparation<Cards>,
) {
  const host = await startTestHost({ dataDir, seed: 1 });
  const ana = await TestClient.join(host.port, {
    name: names[0],
    token: host.hostToken,
  });
  const tokens = [ana.token];
  for (const name of names.slice(1, seats)) {
    if (tokens.length >= shared) tokens.push((await TestClient.join(host.port, { name })).token);
    else tokens.push(await ana.must({ type: 'sit', name }).then(() => ana.token));
  }
  await ana.must({ type: 'set-rules', rules });
  await ana.must({ type: 'start' });
  const tableId = host.view().id;
  await host.close({ save: true });
  return { tableId, tokens };
}

/** Changes the cards of a saved table that is closed. */
export function layOutSavedGame<Cards>(
  dataDir: string,
  tableId: string,
  layOut: (dealt: Cards) => Cards,
  options?: HouseRules['options'],
) {
  inFolder(dataDir, (database) => {
    const { state } = savedTable(database, tableId)!;
    Object.assign(state.rules.options, options);
    state.match!.cards = layOut(state.match!.cards as Cards);
    valueOf(database.write(() => succeed(saveState(database, tableId, state))));
  });
}

/**
 * A real host in the middle of a game, resumed from a saved one whose cards were laid out by the
 * test. A page plays Ana by opening `hostUrl`; `move` plays the other seats.
 */
export async function prepareGame<Cards>(dataDir: string, preparation: Preparation<Cards>) {
  const { tableId, tokens } = await saveNewGame(dataDir, preparation);
  layOutSavedGame(dataDir, tableId, preparation.layOut, preparation.rules.options);

  const { clock } = preparation;
  const host = await startTestHost({ dataDir, table: { resume: tableId }, clock });
  const seats = await Promise.all(tokens.map((token) => TestClient.join(host.port, { token })));
  await seats[0]!.must({ type: 'resume' });

  const match = () => host.view().match!;
  return {
    ...host,
    seats,
    match,
    move: (seat: number, move: GameMove) =>
      seats[seat]!.must({ type: 'move', seat, turn: match().turn, move }),
    /** Says something about the word that is open to challenge. */
    answer: (seat: number, type: 'accept' | 'challenge' | 'appeal' | 'give-up') =>
      seats[seat]!.must({ type, seat, wordId: match().openWord!.wordId }),
    vote: (seat: number, allow: boolean) =>
      seats[seat]!.must({ type: 'vote', seat, wordId: match().openWord!.wordId, allow }),
  };
}

export type PreparedTable = Awaited<ReturnType<typeof prepareGame>>;

interface Device extends BrowserContextOptions {
  /** Runs before the page opens the table. */
  prepare?(page: Page): Promise<unknown>;
}

interface Fixtures<Position> {
  /** Lays out a table, and opens a page at Ana's seat. */
  sitAt(position: Position, device?: Device): Promise<{ page: Page; table: PreparedTable }>;
}

/** Playwright's `test`, with a `sitAt` that lays out one game's positions. */
export function testAt<Position, Cards>(preparationOf: (position: Position) => Preparation<Cards>) {
  return test.extend<Fixtures<Position>>({
    async sitAt({ newFolder, newPage }, use) {
      const tables: PreparedTable[] = [];
      await use(async (position, { prepare, ...options } = {}) => {
        const page = await newPage(options);
        const table = await prepareGame(newFolder(), preparationOf(position));
        tables.push(table);
        await prepare?.(page);
        await page.goto(table.hostUrl);
        await page.getByRole('region', { name: 'Your cards' }).waitFor();
        return { page, table };
      });
      await Promise.all(tables.map((table) => table.stop()));
    },
  });
}
