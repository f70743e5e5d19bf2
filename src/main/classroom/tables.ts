import { lazy } from '@shared/lazy';
import { range } from '@shared/lists';
import type { Message } from '@shared/i18n';
import { type Outcome, type Refusal, succeed } from '@shared/outcome';
import type { TablesAction } from '@shared/classroom/actions';
import type { GroupView, PupilStatus, TablePass } from '@shared/classroom/views';
import type { SpellingWord } from '@shared/languages/spelling';
import { planSpelling, type Speller } from '@main/engine/spelling-plan';
import { recentAttempts } from '@main/storage/lessons';
import { derivedToken } from '@main/runtime/tokens';
import type { Orders } from './class-seats';
import { type ClassTable, openClassTable, type TablesRoom } from './class-table';
import { gamesIn, type GroupGame, groupOf, phaseOfGroup, seatsFor } from './groups';
import { awaitsTeacher } from './own-devices';
import { removeOldTables } from './saved';
import { listOf, listsIn, wordsOfAllLists } from './spelling-groups';
import {
  attendanceOf,
  type Change,
  type Context,
  isUnnamed,
  pupilOf,
  type RoomState,
} from './state';
import { arrangeTables } from './table-actions';

/** Runs a table for each game that the room's state asks for. */
export class RoomTables {
  /** By table id. A refusal says why the table could not be opened. */
  private readonly running = new Map<string, Outcome<ClassTable>>();
  private followed?: RoomState;
  private closed = false;

  constructor(private readonly room: TablesRoom) {}

  perform(change: Change, action: TablesAction): Refusal | undefined {
    if (action.type === 'resume-table') {
      const game = change.state.groups.find(({ id }) => id === action.groupId)?.game;
      if (game) change.effects.push(() => this.resume(game.tableId));
    }
    return arrangeTables(change, action);
  }

  /** Marks the games that their tables have ended. */
  markEnded(state: RoomState): void {
    for (const game of gamesIn(state)) if (this.entrance(game.tableId)?.isOver) game.over = true;
  }

  /** Brings the tables into line with the room's state. */
  follow(): void {
    const context = this.room.context();
    const { state, database } = context;
    if (this.closed || state === this.followed) return;
    this.followed = state;

    const games = gamesIn(state);
    for (const [tableId, opened] of this.running) {
      if (games.some((game) => game.tableId === tableId)) continue;
      this.running.delete(tableId);
      if (opened.ok) opened.value.close({ save: false });
    }
    database.write(() => succeed(removeOldTables(database, state)));
    const unopened = games.filter(({ tableId }) => !this.running.has(tableId));
    const plans = lazy(() => planWords(context, unopened));
    for (const game of games) {
      const index = unopened.indexOf(game);
      if (index >= 0) this.open(game, () => plans()[index] ?? []);
      this.entrance(game.tableId)?.follow(ordersFor(this.room, game));
    }
  }

  entrance(tableId: string): ClassTable | undefined {
    const opened = this.running.get(tableId);
    return opened?.ok ? opened.value : undefined;
  }

  passFor(pupilId: string): TablePass | null {
    const { state } = this.room.context();
    const game = groupOf(state, pupilId)?.game;
    const table = game && this.entrance(game.tableId);
    if (!game || !table?.hasGame) return null;
    const token = tokenFor(state, game, pupilId);
    return table.admits(token) ? { tableId: game.tableId, token } : null;
  }

  /** At a pupil's table, or for a device that has given no name, at any. */
  hasWordToSpell(pupilId: string | undefined): boolean {
    const { state } = this.room.context();
    const games = pupilId ? [groupOf(state, pupilId)?.game] : gamesIn(state);
    return games.some((game) => game && this.entrance(game.tableId)?.table.hasWordToSpell());
  }

  stuck(pupilId: string): PupilStatus['stuck'] {
    const group = groupOf(this.room.context().state, pupilId);
    if (!group?.game || phaseOfGroup(group) !== 'playing') return null;
    return this.entrance(group.game.tableId)?.stuck(pupilId) ?? null;
  }

  groupViews(): GroupView[] {
    const { state } = this.room.context();
    const { groups, plan } = state;
    return groups.map((group) => {
      const { id, number, pupilIds, game } = group;
      const phase = phaseOfGroup(group);
      const table = game && this.entrance(game.tableId);
      const seats = game && phase === 'playing' ? game.seats : seatsFor(plan, pupilIds.length);
      return {
        id,
        number,
        pupilIds: pupilIds.filter((each) => !isUnnamed(state, each)),
        bots: seats - pupilIds.length,
        phase,
        finishing: phase === 'playing' && game?.finish === 'after-round',
        progress: phase === 'over' ? 1 : (table?.progress ?? 0),
        trouble: game && phase === 'playing' ? this.troubleAt(game) : null,
        pass: game && table?.hasGame ? { tableId: game.tableId, token: table.screenToken } : null,
      };
    });
  }

  close({ save }: { save: boolean }): void {
    this.closed = true;
    for (const opened of this.running.values()) if (opened.ok) opened.value.close({ save });
    this.running.clear();
  }

  private open(game: GroupGame, words: () => SpellingWord[][]): void {
    const { room } = this;
    const changed = (): void => this.tableChanged(game.tableId);
    const orders = ordersFor(this.room, game);
    this.running.set(game.tableId, openClassTable({ room, game, orders, words, changed }));
    changed();
  }

  private resume(tableId: string): void {
    const table = this.entrance(tableId);
    if (table) return table.resume();
    this.running.delete(tableId);
    this.followed = undefined;
    this.follow();
    this.room.refresh();
  }

  private troubleAt({ tableId }: GroupGame): Message | null {
    const opened = this.running.get(tableId);
    if (!opened) return null;
    return opened.ok ? opened.value.trouble() : opened.why;
  }

  private tableChanged(tableId: string): void {
    const game = gamesIn(this.room.context().state).find((each) => each.tableId === tableId);
    this.room.refresh();
    // Any commit of the room's calls `markEnded`.
    if (this.entrance(tableId)?.isOver && !game?.over) this.room.commit(() => undefined);
  }
}

function ordersFor(room: TablesRoom, game: GroupGame): Orders {
  const { state } = room.context();
  const hasSeveralLists = listsIn(state).length > 1;
  const { seats, bots, finish, handovers } = game;
  const pupils = game.pupilIds.flatMap((id): Orders['pupils'] => {
    const token = tokenFor(state, game, id);
    const [pupil, attendance] = [pupilOf(state, id), attendanceOf(state, id)];
    if (!pupil || !attendance) return isUnnamed(state, id) ? [{ id, name: '?', token }] : [];
    // A handicap and help are private, so they wait until the device is known as the pupil's.
    const handicap = awaitsTeacher(attendance) ? undefined : pupil.handicap;
    const listId = hasSeveralLists ? listOf(state, pupil)?.id : undefined;
    return [{ ...pupil, token, handicap, listId }];
  });
  return {
    seats,
    bots,
    finish,
    handovers,
    pupils,
    paused: state.paused || state.dictation !== null,
    wordsFor: (id) => planWords(room.context(), [{ seats: 1, pupilIds: [id] }]).flat(2),
  };
}

/** Derived, so that it is good for one pupil on one device at one table. */
function tokenFor(state: RoomState, { tableId }: GroupGame, pupilId: string): string {
  const deviceId = attendanceOf(state, pupilId)?.deviceId;
  return derivedToken(state.teacherToken, `table ${tableId} ${pupilId} ${deviceId}`);
}

/**
 * By game, seat and round. All are planned at once, so that the class covers its lists evenly. A bot
 * has words from every list, whoever it sits with.
 */
function planWords(
  context: Context,
  games: Pick<GroupGame, 'seats' | 'pupilIds'>[],
): SpellingWord[][][] {
  const { state, database } = context;
  if (listsIn(state).length === 0) return [];
  const spellerOf = (pupilId: string): Speller => {
    const words = listOf(state, pupilOf(state, pupilId))?.words.map(({ word }) => word) ?? [];
    return {
      attempts: recentAttempts(database, pupilId, state.lesson, words),
      only: new Set(words),
    };
  };
  const tables = games.map(({ seats, pupilIds }) =>
    range(seats).map((seat) => {
      const pupilId = pupilIds[seat];
      return pupilId ? spellerOf(pupilId) : { attempts: [], isBot: true };
    }),
  );
  return planSpelling({ random: context.newRandom() }, wordsOfAllLists(state), tables);
}
