import { type Handicap, handicapIn, tidied } from '@shared/games/handicaps';
import { itemAt, range } from '@shared/lists';
import type { Pupil } from '@shared/classroom/views';
import type { SpellingWord } from '@shared/languages/spelling';
import { dropAmounts } from '@main/table/handicaps';
import { manageMatch } from '@main/table/host-actions';
import { obstacle } from '@main/table/lobby';
import { startMatch } from '@main/table/match';
import { botName } from '@main/table/names';
import { pauseGame } from '@main/table/pause';
import { attemptsAt, dealToNewcomer, replaceWords } from '@main/table/spelling';
import { type Change, type Match, phaseOf, type Seat } from '@main/table/state';
import type { GroupGame } from './groups';
import { keyFor } from './work';

// A class's table has no host to seat people. The room says how it should be, and this makes it so.
// A pupil's id is both their member's and their person's.

export interface SeatedPupil extends Omit<Pupil, 'look'>, Partial<Pick<Pupil, 'look'>> {
  /** It changes with their device, which shuts the old one out. */
  token: string;
  /** Only in a lesson with several lists. */
  listId?: string;
}

/** What the room wants of one table. */
export interface Orders extends Pick<GroupGame, 'seats' | 'bots' | 'finish' | 'handovers'> {
  pupils: SeatedPupil[];
  paused: boolean;
  /** A game's worth, from the pupil's own list. */
  wordsFor(pupilId: string): SpellingWord[];
}

/** Seats the pupils, then the bots, and deals. `words` are each seat's spelling words. */
export function beginGame(change: Change, orders: Orders, words: SpellingWord[][]): undefined {
  const { state } = change;
  state.seats = [];
  state.handovers = orders.handovers?.length;
  for (const position of range(orders.seats)) {
    const pupil = orders.pupils[position];
    const handicap = handicapIn(state.rules.game, pupil?.handicap);
    state.seats.push({
      id: `seat-${++state.serial}`,
      clock: 'table',
      ...(pupil
        ? placeOf(pupil)
        : { name: botName(state.seats), memberId: null, bot: orders.bots }),
      ...(handicap && { handicap }),
      ...(pupil?.listId && { listId: pupil.listId }),
      ...(words[position] && { spellingWords: words[position] }),
    });
  }
  // A list of nothing but apostrophe words leaves an ordinary game.
  if (words.flat().length === 0) state.rules.spellingWords &&= false;
  // Only a latecomer's handicap has not been checked, and they had better play without it than wait.
  if (obstacle(change)) dropAmounts(state);
  startMatch(change);
  obey(change, orders);
}

function placeOf({ id, name, look }: SeatedPupil): Omit<Seat, 'id' | 'clock'> {
  return { name, look, memberId: id, personId: id, bot: null };
}

/** Brings a game into line with the room's orders. Doing it twice changes nothing. */
export function obey(change: Change, orders: Orders): undefined {
  followHandovers(change, orders);
  fitSeats(change, orders);
  const { match } = change.state;
  if (!match || match.end) return;

  if (orders.finish === 'now') return void manageMatch(change, { type: 'end-game' });
  if (orders.finish) manageMatch(change, { type: 'finish-after-round' });
  if (orders.paused) pauseGame(change, 'host');
  else if (!isInTrouble(match)) manageMatch(change, { type: 'resume' });
}

/** Takes out the tries of pupils who have been deleted. */
export function eraseTries(change: Change, pupilIds: string[]): undefined {
  const spelling = change.state.match?.spelling;
  if (!spelling) return;
  spelling.attempts = spelling.attempts.filter(({ memberId }) => !pupilIds.includes(memberId));
}

/** Such a pause waits for the teacher. Any other ends when the class's does. */
export function isInTrouble({ pause }: Match): boolean {
  return pause?.cause === 'fault' || pause?.cause === 'storage' || pause?.why !== undefined;
}

function followHandovers(change: Change, { handovers }: Orders): void {
  const { state } = change;
  for (const { from, to, except = [] } of handovers?.slice(state.handovers) ?? []) {
    if (to) {
      const owner = { memberId: to, personId: to };
      for (const seat of state.seats) if (seat.memberId === from) Object.assign(seat, owner);
      for (const attempt of attemptsAt(state)) {
        if (attempt.memberId !== from || except.includes(attempt.id)) continue;
        Object.assign(attempt, owner, { id: keyFor(attempt.id, to) });
      }
    } else {
      eraseTries(change, [from]);
    }
  }
  state.handovers = handovers?.length;
}

function fitSeats(change: Change, orders: Orders): void {
  const { pupils, bots } = orders;
  const { state, events } = change;
  state.members = [
    itemAt(state.members, 0),
    ...pupils.map(({ id, token, name }) => ({ id, token, name, wantsSeat: false, left: false })),
  ];

  for (const [position, seat] of state.seats.entries()) {
    if (seat.memberId === null || pupils.some(({ id }) => id === seat.memberId)) continue;
    // Nothing of them stays, as they may have been deleted, or removed for their name.
    const wasPlaying = !seat.bot && phaseOf(state) === 'playing';
    Object.assign(seat, { name: botName(state.seats), memberId: null, bot: bots });
    delete seat.personId;
    delete seat.look;
    giveHelp(seat, {});
    if (wasPlaying) events.push({ type: 'bot-seated', seat: position, level: bots });
  }

  for (const pupil of pupils) {
    const seat =
      state.seats.find(({ memberId }) => memberId === pupil.id) ?? takeSeat(change, pupil, orders);
    if (!seat) continue;
    fitWords(change, seat, pupil, orders);
    seat.name = pupil.name;
    seat.look = pupil.look;
    giveHelp(seat, pupil.handicap ?? {});
  }
}

/** Gives a seat new words if its own are from another list than its pupil's, and returns them. */
function fitWords(
  change: Change,
  seat: Seat,
  { id, listId }: SeatedPupil,
  orders: Orders,
): SpellingWord[] | undefined {
  if (!listId || listId === seat.listId) return undefined;
  seat.listId = listId;
  const words = orders.wordsFor(id);
  replaceWords(change, change.state.seats.indexOf(seat), words);
  return words;
}

function takeSeat(change: Change, pupil: SeatedPupil, orders: Orders): Seat | undefined {
  const position = change.state.seats.findIndex(({ memberId }) => memberId === null);
  const seat = change.state.seats[position];
  if (!seat) return;
  change.events.push({ type: 'bot-left', seat: position });
  Object.assign(seat, placeOf(pupil));
  const words = fitWords(change, seat, pupil, orders);
  dealToNewcomer(change, position, (held) => words?.some(({ word }) => word === held) ?? true);
  return seat;
}

/** Help can change in a game. Cards and points were settled at the deal. */
function giveHelp(seat: Seat, { hints, safeTries }: Handicap): void {
  const handicap = tidied({ ...seat.handicap, hints, safeTries });
  if (handicap) seat.handicap = handicap;
  else delete seat.handicap;
}
