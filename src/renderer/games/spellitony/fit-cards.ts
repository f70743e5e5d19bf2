export interface Box {
  width: number;
  height: number;
}

export interface Fit {
  cardWidth: number;
  perRow: number;
}

/** What a card takes up with the gap beside and below it, in card widths. */
const PITCH = { across: 1.08, down: 1.48 };
/** A word reads best on one line, so each further line must make its cards this much larger. */
const WORTH_A_ROW = 1.3;
const MOST_ROWS = 4;
/** A word this short is never broken. */
const SHORT_WORD = 6;

/** The largest cards, up to `widest`, at which a word fits in a box. */
export function fitCards(count: number, { width, height }: Box, widest: number): Fit {
  let best: Fit = { cardWidth: 0, perRow: count };
  const mostRows = count <= SHORT_WORD ? 1 : MOST_ROWS;
  for (let rows = 1; rows <= mostRows; rows++) {
    const perRow = Math.max(1, Math.ceil(count / rows));
    const cardWidth = Math.floor(
      Math.min(widest, width / perRow / PITCH.across, height / rows / PITCH.down),
    );
    if (cardWidth > best.cardWidth * WORTH_A_ROW) best = { cardWidth, perRow };
  }
  return best;
}
