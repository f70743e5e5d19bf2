import { range } from '@shared/lists';
import { asSubject } from '@shared/games/teams';
import { t } from '@shared/i18n';
import { questionFor } from '@shared/protocol/asked';
import type { Countdown, SeatView, View } from '@shared/protocol/views';

/** What a game has to say about one seat. */
export interface SeatFacts {
  cards: number;
  /** A few words under the name. */
  note?: string;
  dealer?: boolean;
  /** It has done what everybody is being asked to do. */
  done?: boolean;
  /** Close to going out. */
  nearlyOut?: boolean;
  /** Its score says more than its cards, where there is room for only one. */
  scoreFirst?: boolean;
  /** Cards that lie face down in front of it. */
  faceDown?: number;
}

export interface SeatOnShow extends SeatFacts, Pick<SeatView, 'name' | 'look' | 'bot' | 'present'> {
  seat: number;
  total: number;
  awaited: boolean;
  clock: Countdown | null;
}

export function seatsOnShow({ table }: View, facts: readonly SeatFacts[]): SeatOnShow[] {
  return table.seats.map(({ name, look, bot, present }, seat) => {
    const awaited = table.match?.awaited.find((each) => each.seat === seat);
    return {
      ...(facts[seat] ?? { cards: 0 }),
      seat,
      name,
      look,
      bot,
      present,
      total: table.match?.sheet.totals[seat] ?? 0,
      awaited: awaited !== undefined,
      clock: awaited?.clock ?? null,
    };
  });
}

/** The other seats, clockwise from the viewer's left. Somebody with no seat sees them all. */
export function othersInOrder(seats: number, viewer: number | null): number[] {
  if (viewer === null) return range(seats);
  return range(seats - 1).map((step) => (viewer + step + 1) % seats);
}

export interface Chair {
  side: 'left' | 'top' | 'right';
  /** How far down its side, from 0 to 1. */
  down: number;
}

/** Chairs up the left side, across the top and down the right. */
export function chairsFor(count: number): Chair[] {
  const downs = range(Math.floor(count / 2)).map((row, _, { length }) => (row + 0.5) / length);
  return [
    ...downs.map((down): Chair => ({ side: 'left', down: 1 - down })),
    ...range(count % 2).map((): Chair => ({ side: 'top', down: 0 })),
    ...downs.map((down): Chair => ({ side: 'right', down })),
  ];
}

/** The narrowest plate shows this many letters of any name. */
const ALWAYS_SHOWN = 4;

/**
 * Splits a name where it first differs from the most similar of `names`, so that the start can be
 * shortened: "Christopher 2" to "Chris… 2". `rest` is empty if the start is enough.
 */
export function nameParts(name: string, names: readonly string[]): { start: string; rest: string } {
  const letters = [...name];
  const differences = names.map((other) => {
    const others = [...other];
    return letters.findIndex((letter, at) => letter !== others[at]);
  });
  const differs = Math.max(...differences);
  if (differs < ALWAYS_SHOWN) return { start: name, rest: '' };
  const cut = letters[differs - 1] === ' ' ? differs - 1 : differs;
  return { start: letters.slice(0, cut).join(''), rest: letters.slice(cut).join('') };
}

/** The first of this device's seats that is asked for a move. */
export function ownAwaited(view: View | null): number | undefined {
  return view?.you.seats.find((seat) => questionFor(view.table.match, seat) === 'move');
}

export function namesOf(seats: readonly number[], names: readonly string[]): string[] {
  return seats.map((seat) => names[seat] ?? '');
}

export function winnersLine(winners: readonly number[], names: readonly string[]): string {
  return t('gameOver.winners', asSubject(namesOf(winners, names)));
}

/** What to call somebody who has no seat, and may have given no name. */
export function watcherName({ name, isHost }: { name: string; isHost?: boolean }): string {
  return name || t(isHost ? 'lobby.host' : 'arrival.guest');
}
