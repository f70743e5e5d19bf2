import { message, type Message } from '@shared/i18n';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import type { PupilStatus } from '@shared/classroom/views';
import { markOf } from '@shared/languages/marks';
import type { SpellingWord } from '@shared/languages/spelling';
import { seatBots } from '@main/bots/driver';
import { engineFor } from '@main/games';
import { manageMatch } from '@main/table/host-actions';
import { managePeople } from '@main/table/people';
import type { Peer, Session } from '@main/runtime/ports';
import type { HostData } from '@main/table/ports';
import { savedTable } from '@main/table/saved';
import { withoutHost } from '@main/runtime/ports';
import { screenTokenFor } from '@main/runtime/tokens';
import { attemptsAt } from '@main/table/spelling';
import { type Seat, type TableState } from '@main/table/state';
import { Table } from '@main/table/table';
import { beginGame, eraseTries, isInTrouble, obey, type Orders } from './class-seats';
import type { GroupGame } from './groups';
import { saveResults } from './results';
import { type Alteration, attendanceOf, type Context, isUnnamed, pupilOf } from './state';
import { Waiting } from './waiting';

const SECOND_MS = 1000;
/** Wrong tries at one word, after which the teacher is told. */
const STUCK_AFTER_TRIES = 3;

/** The room, as its tables see it. */
export interface TablesRoom {
  context(): Context;
  commit(alter: Alteration): void;
  /** Something that views show has changed at a table. They are sent shortly. */
  refresh(): void;
}

export interface ClassTableOptions {
  room: TablesRoom;
  game: GroupGame;
  orders: Orders;
  /** Each seat's spelling words. Not asked for a game that has been dealt already. */
  words(): SpellingWord[][];
  /** Called after each commit that changes the table. */
  changed(): void;
}

/** Opens a game's table as it was saved. A new one then deals its game. */
export function openClassTable(options: ClassTableOptions): Outcome<ClassTable> {
  const { database, data } = options.room.context();
  try {
    const saved = savedTable(database, options.game.tableId);
    return saved ? succeed(new ClassTable(options, saved.state)) : refuse('storage.savedGameGone');
  } catch (error) {
    return refuseWith(data.logFault(error));
  }
}

/** An ordinary table, hosted by the room. A bot stands in when a pupil keeps it waiting. */
export class ClassTable {
  readonly table: Table;
  /** From 0 to 1. It is worked out here, where a fault in the game stops only this table. */
  progress = 0;
  private readonly waiting = new Waiting();
  private readonly stopBots: () => void;
  private orders: Orders;
  private cancelTick?: () => void;

  constructor(
    private readonly options: ClassTableOptions,
    state: TableState,
  ) {
    const { game, room } = options;
    const { database, data, clock, newRandom } = room.context();
    this.orders = options.orders;
    this.table = new Table({
      database,
      state,
      clock,
      newRandom,
      data: { ...apartFromFamily(data), api: withoutHost(data.api) },
      privateReviews: true,
      spellingElsewhere: () =>
        room.context().state.dictation ? refuse('dictation.noLookingUp') : undefined,
      saveResults: (change, before) => saveResults(room.context(), game.lessonId, change, before),
    });
    this.table.onChange(() => this.afterChange());
    this.table.open();
    this.stopBots = seatBots({ table: this.table, clock: this.table.clock, random: newRandom() });
    this.carryOut();
    this.watch();
  }

  private get state(): TableState {
    return this.table.state;
  }

  /** A game that nobody can begin goes back to the lobby, with a notice. */
  get isOver(): boolean {
    const { match, notice } = this.state;
    return match ? match.end !== null : notice !== null;
  }

  get hasGame(): boolean {
    return this.state.match !== null;
  }

  get screenToken(): string {
    return screenTokenFor(this.table.hostToken);
  }

  /** Whether the table knows this token yet. */
  admits(token: string): boolean {
    return this.state.members.some((member) => member.token === token);
  }

  /** Why this table alone has stopped. */
  trouble(): Message | null {
    const { match, notice } = this.state;
    const details = this.table.troubles().at(-1);
    if (!match) return notice ?? details ?? null;
    if (!match.pause || !isInTrouble(match)) return null;
    return details ?? match.pause.why ?? message(`pausedBy.${match.pause.cause}`);
  }

  stuck(pupilId: string): PupilStatus['stuck'] {
    if (this.state.seats.some(({ memberId, bot }) => memberId === pupilId && bot))
      return 'stand-in';
    const attempt = attemptsAt(this.state).findLast(({ memberId }) => memberId === pupilId);
    const keepsMissing =
      attempt && attempt.tries.length >= STUCK_AFTER_TRIES && markOf(attempt) === 'not-yet';
    if (keepsMissing) return 'spelling';
    return this.waiting.slow().includes(pupilId) ? 'slow' : null;
  }

  follow(orders: Orders): void {
    const { state: room } = this.options.room.context();
    const spellers = new Set(attemptsAt(this.state).map(({ memberId }) => memberId));
    const deleted = [...spellers].filter((id) => !pupilOf(room, id) && !isUnnamed(room, id));
    const hasChanged = JSON.stringify(orders) !== JSON.stringify(this.orders);
    this.orders = orders;
    if (hasChanged) this.carryOut();
    if (deleted.length > 0) this.table.direct((change) => eraseTries(change, deleted));
  }

  /** Resumes a game that a fault or the disk has paused. */
  resume(): void {
    if (!this.trouble()) return;
    this.table.direct((change) => void manageMatch(change, { type: 'resume' }));
    this.carryOut();
  }

  connect(peer: Peer): Session {
    const session = this.table.connect(peer);
    let pupilId: string | undefined;
    return {
      get admitted() {
        return session.admitted;
      },
      receive: (received) => {
        if (received.type === 'hello') {
          pupilId ??= this.orders.pupils.find(({ token }) => token === received.token)?.id;
        } else if (pupilId) {
          this.waiting.heardFrom(pupilId);
        }
        session.receive(received);
      },
      end: () => session.end(),
    };
  }

  close({ save }: { save: boolean }): void {
    this.cancelTick?.();
    this.stopBots();
    this.table.close({ save });
  }

  private afterChange(): void {
    this.options.changed();
    const { state } = this;
    if (state.match) this.progress = engineFor(state.rules.game).progress(state.match.cards);
  }

  private carryOut(): void {
    const { orders, options } = this;
    this.table.direct((change) => {
      const { match, notice } = change.state;
      if (match || notice) return obey(change, orders);
      if (!orders.finish && !options.game.over) beginGame(change, orders, options.words());
    });
  }

  private watch(): void {
    this.cancelTick = this.table.clock.after(SECOND_MS, () => {
      if (!this.isOver) this.watch();
      this.keepGoing();
    });
  }

  private keepGoing(): void {
    const { room } = this.options;
    if (this.state.match?.pause?.cause === 'sleep') this.carryOut();

    const wereSlow = this.waiting.slow().join();
    this.waiting.tick(this.table.view());
    if (this.waiting.slow().join() !== wereSlow) room.refresh();
    if (this.table.view().match?.pause) return;

    const hasHandUp = (id: string): boolean =>
      attendanceOf(room.context().state, id)?.handRaised ?? false;
    const overdue = this.waiting.overdue(hasHandUp);
    for (const seat of this.state.seats) {
      if (seat.memberId && overdue.includes(seat.memberId)) this.standIn(seat);
    }
  }

  /** The pupil has the seat back on reconnecting, or by asking for it. */
  private standIn({ id }: Seat): void {
    this.table.direct((change): undefined => {
      managePeople(change, { type: 'set-bot', seatId: id, level: this.orders.bots });
      for (const seat of change.state.seats) delete seat.botStays;
    });
  }
}

/** A class's games leave nothing in the family's score book, people or remembered rules. */
function apartFromFamily(data: HostData): HostData {
  const ignore = (): undefined => undefined;
  const saveGame = (): Outcome => succeed(undefined);
  const nobody = {
    people: () => [],
    hasUnsettledNamesake: () => false,
    changePeople: ignore,
    playerNamed: ignore,
    linkDevice: ignore,
  };
  return { ...data, ...nobody, rememberRules: ignore, rememberFair: ignore, saveGame };
}
