export interface Box {
  width: number;
  height: number;
}

export interface Fit {
  cardWidth: number;
  cardHeight: number;
  perRow: number;
}

/** The gap beside and below a card, in card widths. */
const GAP = 0.08;
/** A card's height ÷ its width. On several lines cards may be squat, which keeps them wide. */
const SHAPE = { usual: 1.36, squat: 1.15 };
/** A word reads best on one line, so each further line must make its cards this much larger. */
const WORTH_A_ROW = 1.3;
/** Cards of this many pixels are large enough not to break a word for. */
const AMPLE_WIDTH = 56;
const MOST_ROWS = 4;
/** A word this short is never broken. */
const SHORT_WORD = 6;

/** The largest cards, up to `widest`, at which a word fits in a box. */
export function fitCards(count: number, { width, height }: Box, widest: number): Fit {
  let best: Fit = { cardWidth: 0, cardHeight: 0, perRow: count };
  const mostRows = count <= SHORT_WORD ? 1 : MOST_ROWS;
  for (let rows = 1; rows <= mostRows && best.cardWidth < AMPLE_WIDTH; rows++) {
    const perRow = Math.max(1, Math.ceil(count / rows));
    const shape = rows === 1 ? SHAPE.usual : SHAPE.squat;
    const cardWidth = Math.floor(
      Math.min(widest, width / perRow / (1 + GAP), height / rows / (shape + GAP)),
    );
    const cardHeight = Math.floor(
      Math.min(cardWidth * SHAPE.usual, height / rows - cardWidth * GAP),
    );
    if (cardWidth > best.cardWidth * WORTH_A_ROW) best = { cardWidth, cardHeight, perRow };
  }
  return best;
}
