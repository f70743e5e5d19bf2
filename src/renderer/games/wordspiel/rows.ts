import { CARD_SHAPE, type LineLayout, PILE_SIZE, type Point } from './spiral';

// The line laid out like writing. Lengths are in cards, from the middle of the pile, as in spiral.ts.

const STEP = 1.08;
/** Rows lie further apart than cards, so that the eye runs along them. */
const PITCH = 1.24;
/** The pile begins the first row, and takes this many of its places. */
const PILE_PLACES = 2;
const FEWEST_COLUMNS = 6;
const MARGIN = 0.12;
/** The first column's left edge, and the first row's foot, are level with the pile's. */
const FIRST: Point = { x: (1 - PILE_SIZE) / 2, y: 0.25 };
const LEFT = -PILE_SIZE / 2 - MARGIN;
const TOP = -0.75 - MARGIN;

function inColumns(columns: number, capacity: number, width: number, height: number): LineLayout {
  const rows: Point[][] = [];
  for (let place = PILE_PLACES; place < capacity + PILE_PLACES; place++) {
    const row = Math.floor(place / columns);
    (rows[row] ??= []).push({ x: FIRST.x + (place % columns) * STEP, y: FIRST.y + row * PITCH });
  }
  const right = FIRST.x + (columns - 1) * STEP + 0.5 + MARGIN;
  const bottom = FIRST.y + (rows.length - 1) * PITCH + 0.5 + MARGIN;
  return {
    places: rows.flat(),
    runs: rows,
    centre: { x: (LEFT + right) / 2, y: (TOP + bottom) / 2 },
    cardWidth: Math.min(width / (right - LEFT), height / (bottom - TOP) / CARD_SHAPE),
  };
}

/** The rows of so many places whose cards are biggest in a room of this size. */
export function rowsFor(capacity: number, width: number, height: number): LineLayout {
  const choices = capacity + PILE_PLACES - FEWEST_COLUMNS + 1;
  return Array.from({ length: choices }, (_, more) =>
    inColumns(FEWEST_COLUMNS + more, capacity, width, height),
  ).reduce((best, each) => (each.cardWidth >= best.cardWidth ? each : best));
}
