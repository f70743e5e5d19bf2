import type { Action } from '@shared/protocol/client-messages';
import type { HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { languageOf } from '@shared/languages';
import { itemAt, range } from '@shared/lists';
import type { Refusal } from '@shared/outcome';
import { TUTORIAL_TABLE_ID, type TutorialWish, PROTOCOL_VERSION } from '@shared/protocol';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed, type RandomState } from '@main/engine/random';
import { engineFor, GAME_PARTS } from '@main/games';
import { systemClock } from '@main/runtime/clock';
import { type Entrance, type Peer, type Session, withoutHost } from '@main/runtime/ports';
import { addHosted } from '@main/storage/hosted';
import { memoryDatabase } from '@main/storage/open';
import { WAIT_FOR_SPELLING } from '@main/table/gate';
import { newTable, type TableState } from '@main/table/state';
import { Table } from '@main/table/table';
import type { HostOptions } from './start';
import { openHostData } from './host-data';

const ignore = (): void => undefined;

/** About one deal in some hundreds suits a tutorial. */
const MOST_DEALS_TRIED = 10_000;

/** The randomness for a tutorial's table: the same every time, and its deal makes the tutorial's word. */
export function tutorialRandom(rules: HouseRules): () => RandomState {
  const { tutorialSeed, suitsTutorial = () => true } = GAME_PARTS[rules.game];
  const { id: language, examples } = languageOf(rules);
  const setup = { options: rules.options, language, seats: 2, firstDealer: null };
  const suits = (seed: number): boolean =>
    suitsTutorial(
      engineFor(rules.game).setUp({ ...setup, random: randomFromSeed(seed) }).state,
      examples,
    );
  const seed = range(MOST_DEALS_TRIED)
    .map((tried) => tutorialSeed + tried)
    .find(suits);
  return () => randomFromSeed(seed ?? tutorialSeed);
}

/** Tutorials for guests. Each connection gets a table and a bot of its own, and nothing is saved. */
export function guestTutorials(
  options: HostOptions,
  hosted: Table,
): (wish: TutorialWish) => Entrance {
  return (wish) => ({ connect: (peer) => giveTutorial(peer, wish, options, hosted) });
}

function giveTutorial(
  learner: Peer,
  { game, language }: TutorialWish,
  options: HostOptions,
  hosted: Table,
): Session {
  const { clock = systemClock } = options;
  const database = memoryDatabase(options.database);
  // Nobody else reads the name, which the real table has let in already.
  const data = {
    ...openHostData({ ...options, database }, 'tutorial'),
    api: withoutHost(options.api),
    isOffensiveName: () => false,
  };
  const rules = withLanguage(data.rulesFor(game), language);
  const state = { ...newTable('Lesson', rules), id: TUTORIAL_TABLE_ID, needsCode: false };
  const newRandom = tutorialRandom(rules);
  addHosted(database, { id: state.id, kind: 'tutorial', state });
  // A learner is nobody in particular, so may be a speller at the real table.
  const spellingElsewhere = (): Refusal | undefined =>
    hosted.hasWordToSpell() ? WAIT_FOR_SPELLING : undefined;
  const table = new Table({ database, state, data, clock, newRandom, spellingElsewhere });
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
      database.close();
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
  });
  for (const action of actions) host.receive({ type: 'request', id: action.type, action });
  host.end();
}
