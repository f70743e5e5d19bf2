import type { Action } from '@shared/client-messages';
import type { GameId } from '@shared/games';
import { LANGUAGE_IDS } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, succeed } from '@shared/outcome';
import { LESSON_TABLE_ID, PROTOCOL_VERSION } from '@shared/protocol';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed, type RandomState } from '@main/engine/random';
import { GAME_PARTS } from '@main/games';
import type { Entrance } from '@main/net/connection';
import { type Clock, systemClock } from '@main/table/clock';
import type { HostData, Peer, Session } from '@main/table/ports';
import { newTable, type TableState } from '@main/table/state';
import { Table } from '@main/table/table';
import type { HostOptions } from '.';
import { openHostData } from './host-data';

const ignore = (): void => undefined;
const keepNothing = (): Outcome => succeed(undefined);

/** The randomness for a lesson's table, which is the same every time. */
export function lessonRandom(game: GameId): () => RandomState {
  return () => randomFromSeed(GAME_PARTS[game].lessonSeed);
}

/** Lessons for guests. Each connection gets a table and a bot of its own, and nothing is kept. */
export function guestLessons(options: HostOptions): (game: GameId) => Entrance {
  const { dataDir, lexicon, clock = systemClock } = options;
  // Nobody else reads the name, which the real table has let in already.
  const data = { ...openHostData(dataDir, lexicon, 'lesson'), isOffensiveName: () => false };
  return (game) => ({ connect: (peer) => giveLesson(peer, game, data, clock) });
}

function giveLesson(learner: Peer, game: GameId, data: HostData, clock: Clock): Session {
  const state = { ...newTable('Lesson', data.rulesFor(game)), id: LESSON_TABLE_ID };
  const newRandom = lessonRandom(game);
  const journal = { append: keepNothing, restart: keepNothing };
  const table = new Table({ state, entries: [], journal, data, clock, newRandom });
  table.open();
  const stopBots = seatBots({ table, clock: table.clock, random: newRandom() });
  const session = table.connect(learner);
  let begun = false;

  return {
    get admitted() {
      return session.admitted;
    },
    receive(message) {
      session.receive(message);
      if (begun || table.view().seats.length === 0) return;
      begun = true;
      actAsHost(table, state, [{ type: 'add-bot', level: 'easy' }, { type: 'start' }]);
    },
    end() {
      stopBots();
      table.close({ save: false });
    },
  };
}

/** The learner is only a guest, since a host's powers reach the word lists on this computer. */
function actAsHost(table: Table, { id, members }: TableState, actions: Action[]): void {
  const { token } = itemAt(members, 0);
  const host = table.connect({ address: '', send: ignore, dismiss: ignore });
  host.receive({
    type: 'hello',
    protocol: PROTOCOL_VERSION,
    tableId: id,
    token,
    role: 'player',
    languages: LANGUAGE_IDS,
  });
  for (const action of actions) host.receive({ type: 'request', id: action.type, action });
  host.end();
}
