// Lengths are in cards: a card is 1 wide and 1 high, and is stretched to its real shape on screen.
// The middle of the draw pile is at 0, 0, and y runs downwards.

export interface Point {
  x: number;
  y: number;
}

export interface LineLayout {
  /** The middle of each card's place, from the pile onwards. */
  places: Point[];
  /** The same places, in the stretches that lie unbroken: a spiral has only one. */
  runs: Point[][];
  /** The middle of the whole layout. */
  centre: Point;
  /** The width of a card, in the units of the room given. */
  cardWidth: number;
}

/** A card's height ÷ its width. */
export const CARD_SHAPE = 1.18;
export const PILE_SIZE = 1.4;

const FIRST_RADIUS = 1.42;
/** From one turn to the next. Upright cards need the most room where the spiral runs aslant. */
const PITCH = 1.4;
/** From one card to the next, across or down. */
const STEP = 1.12;
/** Between a circle (2) and a square: upright cards pack better round soft corners. */
const SQUARENESS = 2.35;
const RADIANS_PER_PROBE = 0.004;
const MARGIN = 0.62;

/** How far the spiral is drawn out to fill a room: as a multiple, and by straight runs. */
interface Stretch {
  wide: number;
  tall: number;
  run: number;
}

/** Roundest first. */
const STRETCHES: Stretch[] = [
  ...[1.1, 1.3, 1.5].map((wide) => ({ wide, tall: 1, run: 0 })),
  ...[1.15, 1.35].map((tall) => ({ wide: 1, tall, run: 0 })),
  ...[1, 2, 3, 4.5].map((run) => ({ wide: 1.15, tall: 1, run })),
];
/** How much bigger a longer spiral must make the cards before it is preferred. */
const WORTH_STRETCHING = 1.05;

function pointAt(turned: number, { wide, tall, run }: Stretch): Point {
  const [cos, sin] = [-Math.cos(turned), -Math.sin(turned)];
  const length = (Math.abs(cos) ** SQUARENESS + Math.abs(sin) ** SQUARENESS) ** (1 / SQUARENESS);
  const radius = (FIRST_RADIUS + (PITCH * turned) / (2 * Math.PI)) / length;
  return { x: radius * cos * wide + run * Math.tanh(cos * 4), y: radius * sin * tall };
}

function placesFor(count: number, stretch: Stretch): Point[] {
  let last = pointAt(0, stretch);
  const places = [last];
  for (let turned = 0; places.length < count; turned += RADIANS_PER_PROBE) {
    const probe = pointAt(turned, stretch);
    const [across, down] = [probe.x - last.x, probe.y - last.y];
    const share = STEP / Math.max(Math.abs(across), Math.abs(down));
    if (share > 1) continue;
    last = { x: last.x + across * share, y: last.y + down * share };
    places.push(last);
  }
  return places;
}

function spanOf(values: number[]): { middle: number; size: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, size: most - least + 2 * MARGIN };
}

/** Room is made a dozen cards at a time, so that most words leave the spiral as it lies. */
export function capacityFor(cards: number): number {
  return Math.max(18, Math.ceil((cards - 5) / 12) * 12 + 6);
}

/** The spiral of so many places whose cards are biggest in a room of this size. */
export function spiralFor(capacity: number, width: number, height: number): LineLayout {
  return STRETCHES.map((stretch) => {
    const places = placesFor(capacity, stretch);
    const across = spanOf([PILE_SIZE / 2, ...places.map(({ x }) => x)]);
    const down = spanOf([PILE_SIZE / 2, ...places.map(({ y }) => y)]);
    const cardWidth = Math.min(width / across.size, height / down.size / CARD_SHAPE);
    return { places, runs: [places], centre: { x: across.middle, y: down.middle }, cardWidth };
  }).reduce((best, each) => (each.cardWidth > best.cardWidth * WORTH_STRETCHING ? each : best));
}
