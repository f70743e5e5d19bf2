import type { MatchView, OpenWordView } from './views';

/** The seats that a dispute asks to accept or challenge, to appeal, or to vote. */
export function askedAbout({ seat, dispute }: OpenWordView): number[] {
  if (!dispute) return [];
  return dispute.stage === 'appeal' ? [seat] : dispute.undecided;
}

/** What a seat is asked, or null. Two questions that differ have different names. */
export function questionFor(match: MatchView | null, seat: number): string | null {
  const open = match?.openWord;
  // No move is taken while a word is in dispute.
  if (open?.dispute) {
    return askedAbout(open).includes(seat) ? `${open.dispute.stage} ${open.wordId}` : null;
  }
  return match?.awaited.some((each) => each.seat === seat) ? 'move' : null;
}
