import type { WordSpielState } from '@main/engine/wordspiel/state';
import { isSavedEntry } from '@main/host/saved-games';
import type { Clock } from '@main/table/clock';
import { openJournal } from '@main/storage/journal';
import type { GameMove, HouseRules } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { TestClient } from '../../support/client';
import { startTestHost } from '../../support/host';

export interface Position {
  line: string;
  /** Ana's first: she is the host. */
  hands: string[];
  /** The top card first. */
  pile?: string;
  /** Left out: Ana. */
  active?: number;
  /** Turns since a word last stood. */
  wordlessTurns?: number;
  rules?: Partial<HouseRules>;
  clock?: Clock;
}

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];

/** Starts a real game, quits it with saving, and answers with each seat's token. */
async function saveNewGame(dataDir: string, { hands, rules }: Position) {
  const host = await startTestHost({ dataDir, seed: 1 });
  const clients = [await TestClient.join(host.port, { name: NAMES[0], token: host.hostToken })];
  for (const name of NAMES.slice(1, hands.length)) {
    clients.push(await TestClient.join(host.port, { name }));
  }
  const chosen = { ...presetRules('wordspiel'), turnSeconds: 'off', ...rules } as HouseRules;
  await clients[0]!.must({ type: 'set-rules', rules: chosen });
  await clients[0]!.must({ type: 'start' });
  const tableId = host.view().id;
  await host.close({ save: true });
  return { tableId, tokens: clients.map(({ token }) => token) };
}

function layOut(state: WordSpielState, position: Position) {
  const { line, hands, pile = 'meatballsoup', active = 0, wordlessTurns = 0 } = position;
  let id = 0;
  const cards = (letters: string) => [...letters].map((letter) => ({ id: id++, letter }));
  Object.assign(state, { phase: 'turn', turn: state.turn + 1, active, wordlessTurns });
  state.line = cards(line);
  state.pile = cards(pile).reverse();
  state.players.forEach((player, seat) => (player.hand = cards(hands[seat]!)));
}

/**
 * A real host in the middle of a WordSpiel game, resumed from a journal whose cards were laid out
 * by the test. A page plays Ana by opening `hostUrl`; `move` plays the other seats.
 */
export async function prepareTable(dataDir: string, position: Position) {
  const { tableId, tokens } = await saveNewGame(dataDir, position);
  const opened = openJournal(dataDir, tableId, isSavedEntry);
  if (!opened.ok) throw new Error(opened.reason);
  const { journal, entries } = opened.value;
  const entry = entries.at(-1)!;
  layOut(entry.state.match!.cards as WordSpielState, position);
  journal.restart(entry);
  journal.close();

  const host = await startTestHost({ dataDir, table: { resume: tableId }, clock: position.clock });
  const seats = await Promise.all(tokens.map((token) => TestClient.join(host.port, { token })));
  await seats[0]!.must({ type: 'resume' });

  const match = () => host.view().match!;
  return {
    ...host,
    seats,
    move: (seat: number, move: GameMove) =>
      seats[seat]!.must({ type: 'move', seat, turn: match().turn, move }),
    /** Says something about the word that is open to challenge. */
    answer: (seat: number, type: 'accept' | 'challenge' | 'give-up') =>
      seats[seat]!.must({ type, seat, wordId: match().openWord!.wordId }),
  };
}

export type PreparedTable = Awaited<ReturnType<typeof prepareTable>>;
