import type { BotLevel } from '@shared/games/bots';
import { GAME_IDS, GAMES, type HouseRules } from '@shared/games';
import { MAX_SEATS, MIN_SEATS, presetRules } from '@shared/games/house-rules';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { GroupView, LessonPlan } from '@shared/classroom/views';
import { newId } from '@main/runtime/tokens';
import { dealIntoGroups, type Grouping } from './grouping';
import { listsIn } from './spelling-groups';
import { type Change, isUnnamed, joinedPupils, type RoomState } from './state';

// Who sits with whom, and what each table should be doing. `tables.ts` makes it so.

/** The pupils of one table, who stay together from game to game. */
export interface Group {
  id: string;
  /** Counted from 1. */
  number: number;
  pupilIds: string[];
  /** Made for somebody who came late, and not by the teacher. */
  makeshift?: boolean;
  game: GroupGame | null;
}

/** One game of a group's. Each has a table of its own. */
export interface GroupGame {
  tableId: string;
  lessonId: string;
  rules: HouseRules;
  /** Fixed at the deal. Bots play those that no pupil has. */
  seats: number;
  bots: BotLevel;
  /** Those who have a seat. */
  pupilIds: string[];
  finish: 'now' | 'after-round' | null;
  /** The table has ended it. */
  over: boolean;
  /** Oldest first. The table carries out each once. */
  handovers?: Handover[];
}

/** A seat and its tries pass to another id. With none the table forgets the tries, and the seat stays. */
export interface Handover {
  from: string;
  to: string | null;
  /** The keys of goes that were somebody else's. */
  except?: string[];
}

/** Several regroupings of a full class. */
const GROUPS_REMEMBERED = 100;

/** No clock to hurry a slow reader, and no challenges to argue over. The teacher gives free hints. */
export function classRules(): HouseRules {
  return { ...presetRules(itemAt(GAME_IDS, 0), 'family'), hints: 'limited' };
}

export function phaseOfGroup({ game }: Group): GroupView['phase'] {
  if (!game) return 'waiting';
  return game.over || game.finish === 'now' ? 'over' : 'playing';
}

export function isPlaying(group: Group): group is Group & { game: GroupGame } {
  return phaseOfGroup(group) === 'playing';
}

export function groupOf({ groups }: RoomState, pupilId: string): Group | undefined {
  return groups.find(({ pupilIds }) => pupilIds.includes(pupilId));
}

/** Every game that needs its table. */
export function gamesIn({ groups }: RoomState): GroupGame[] {
  return groups.flatMap(({ game }) => game ?? []);
}

export function regroup(change: Change, by: Grouping['by']): void {
  const { state } = change;
  const earlier = [...state.earlierGroups, ...state.groups.map(({ pupilIds }) => pupilIds)];
  state.earlierGroups = earlier.slice(-GROUPS_REMEMBERED);
  state.groups = [];

  const grouping = { by, tableSize: state.plan.tableSize, earlier };
  const dealt = dealIntoGroups({ random: change.newRandom() }, joinedPupils(state), grouping);
  for (const pupilIds of dealt) addGroup(state, pupilIds);
}

function addGroup({ groups }: RoomState, pupilIds: string[]): Group {
  const gap = groups.findIndex(({ number }, index) => number !== index + 1);
  const index = gap < 0 ? groups.length : gap;
  const group = { id: newId(), number: index + 1, pupilIds, game: null };
  groups.splice(index, 0, group);
  return group;
}

/** Somebody on their own has a bot to play, even in a class that has none. */
export function seatsFor({ bots, tableSize }: LessonPlan, pupils: number): number {
  return Math.max(pupils, bots ? tableSize : MIN_SEATS);
}

export function dealGame(state: RoomState, group: Group, leastSeats = 0): GroupGame {
  const { rules, bots } = state.plan;
  const canSpell = listsIn(state).length > 0 && GAMES[rules.game].hasSpellingWords === true;
  group.game = {
    tableId: newId(),
    lessonId: state.lesson.id,
    rules: { ...rules, spellingWords: canSpell && rules.spellingWords !== false },
    seats: Math.max(leastSeats, seatsFor(state.plan, group.pupilIds.length)),
    bots: bots ?? 'easy',
    pupilIds: [...group.pupilIds],
    finish: null,
    over: false,
  };
  return group.game;
}

function hasPlace(group: Group): boolean {
  return group.pupilIds.length < (isPlaying(group) ? group.game.seats : MAX_SEATS);
}

function join(group: Group, pupilId: string): void {
  group.pupilIds.push(pupilId);
  if (isPlaying(group)) group.game.pupilIds.push(pupilId);
}

function leave(group: Group, pupilId: string): void {
  group.pupilIds = group.pupilIds.filter((id) => id !== pupilId);
  if (isPlaying(group)) group.game.pupilIds = [...group.pupilIds];
}

/** In a game, a bot takes the seat that they leave, and they take a bot's. */
export function movePupil(
  state: RoomState,
  pupilId: string,
  to: Group | null,
): Refusal | undefined {
  const from = groupOf(state, pupilId);
  const staysPut = to ? to === from : from?.pupilIds.length === 1;
  if (staysPut) return;
  if (to && !hasPlace(to)) {
    const { number } = to;
    return isPlaying(to)
      ? refuse('groups.noSeatInGame', { number })
      : refuse('groups.tableFull', { number, most: MAX_SEATS });
  }

  if (from) leave(from, pupilId);
  if (to) return void join(to, pupilId);
  const group = addGroup(state, [pupilId]);
  if (from && isPlaying(from)) dealGame(state, group, state.plan.tableSize);
}

function smallest(groups: Group[]): Group | undefined {
  return groups.toSorted((a, b) => a.pupilIds.length - b.pupilIds.length)[0];
}

/** A game cannot gain a seat, so they take a bot's, or begin one with bots for the next to take. */
function seatLatecomer(state: RoomState, pupilId: string): void {
  const { tableSize } = state.plan;
  const underWay = state.groups.filter((group) => isPlaying(group) && !group.game.finish);
  const open =
    underWay.length > 0
      ? underWay.filter(hasPlace)
      : state.groups.filter((group) => !isPlaying(group) && group.pupilIds.length < tableSize);
  const group = smallest(open);
  if (group) return join(group, pupilId);

  const own = addGroup(state, [pupilId]);
  own.makeshift = true;
  if (underWay.length > 0) dealGame(state, own, tableSize);
}

/** Before a new game: a latecomer who had only bots joins some classmates. */
export function gatherLoners(state: RoomState): void {
  const idle = state.groups.filter((group) => !isPlaying(group));
  for (const group of idle) {
    if (!group.makeshift || group.pupilIds.length !== 1) continue;
    const others = idle.filter((other) => other !== group && other.pupilIds.length > 0);
    const to = smallest(others.filter(hasPlace));
    if (to) movePupil(state, itemAt(group.pupilIds, 0), to);
  }
  dropEmptyGroups(state);
}

function dropEmptyGroups(state: RoomState): void {
  state.groups = state.groups.filter(({ pupilIds }) => pupilIds.length > 0);
}

/** Fits the groups to whoever has joined. Once there are any, everybody is in one. */
export function settleGroups(state: RoomState): void {
  const joined = new Set(state.attendance.map(({ pupilId }) => pupilId));
  for (const group of state.groups) {
    // A game keeps the seat of a child who is between two names.
    const stays = (id: string): boolean =>
      joined.has(id) || (isPlaying(group) && isUnnamed(state, id));
    group.pupilIds = group.pupilIds.filter(stays);
    if (group.game) group.game.pupilIds = group.game.pupilIds.filter(stays);
  }
  dropEmptyGroups(state);
  state.earlierGroups = state.earlierGroups.map((ids) => ids.filter((id) => joined.has(id)));
  if (state.groups.length === 0) return;

  const seated = new Set(state.groups.flatMap(({ pupilIds }) => pupilIds));
  for (const pupilId of joined) if (!seated.has(pupilId)) seatLatecomer(state, pupilId);
}
