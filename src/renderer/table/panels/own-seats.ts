import type { View } from '@shared/views';

/** The seats that the people at this device answer for: not those lent to a bot. */
export function ownSeats(view: View | null): number[] {
  return view?.you.seats.filter((seat) => !view.table.seats[seat]?.bot) ?? [];
}

/** The first of this device's seats whose move the game needs. */
export function ownAwaited(view: View | null): number | undefined {
  const own = ownSeats(view);
  return view?.table.match?.awaited.find(({ seat }) => own.includes(seat))?.seat;
}
