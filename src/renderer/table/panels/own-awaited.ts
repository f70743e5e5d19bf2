import type { View } from '@shared/views';

/** The first of this device's seats whose move the game needs. */
export function ownAwaited(view: View | null): number | undefined {
  return view?.table.match?.awaited.find(({ seat }) => view.you.seats.includes(seat))?.seat;
}
