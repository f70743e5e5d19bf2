const LIST = new Intl.ListFormat('en-GB');

/** "Ana, Ben and Cy". */
export function joinNames(names: readonly string[]): string {
  return LIST.format(names);
}

export function namesOf(seats: readonly number[], names: readonly string[]): string {
  return joinNames(seats.map((seat) => names[seat] ?? ''));
}

export function winnersLine(winners: readonly number[], names: readonly string[]): string {
  if (winners.length === 0) return 'Nobody scored.';
  return `${namesOf(winners, names)} ${winners.length === 1 ? 'wins' : 'share the win'}!`;
}
