import { nextTick } from 'vue';
import { range } from '@shared/lists';

/** A copy of a card that floats above the page, exactly over the original. */
export function ghostOf(card: Element): HTMLElement {
  const { left, top, width, height } = card.getBoundingClientRect();
  const ghost = document.createElement('div');
  ghost.inert = true;
  ghost.append(card.cloneNode(true));
  ghost.style.setProperty('--card-width', `${width}px`);
  ghost.style.setProperty('--card-height', `${height}px`);
  Object.assign(ghost.style, {
    position: 'fixed',
    left: `${left}px`,
    top: `${top}px`,
    zIndex: '30',
    pointerEvents: 'none',
  });
  document.body.append(ghost);
  return ghost;
}

// Each end of a journey is an element marked `data-place`; each card that may travel is marked
// `data-card` with its id. A seat's place is its hand when that is on show, else its fan.

/** A seat's number, or the name that a game gives to a part of its table. */
export type Place = number | string;

export interface Flight {
  from: Place;
  to: Place;
  cards: number;
}

const FLIGHT_MS = 420;
/** The cards of one flight all leave within this time. */
const SPREAD_MS = 360;
const MOST_MS_APART = 70;
const SLIDE_MS = 220;
const EASING = 'cubic-bezier(0.3, 0.7, 0.3, 1)';

function keepsStill(): boolean {
  return document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function elementAt(place: Place): Element | undefined {
  return [...document.querySelectorAll(`[data-place="${place}"]`)].at(-1);
}

function cardsIn(element: Element | null | undefined): HTMLElement[] {
  return [...(element?.querySelectorAll<HTMLElement>('[data-card]') ?? [])];
}

function keyOf(card: HTMLElement): string {
  return `${card.dataset.card} at ${card.closest<HTMLElement>('[data-place]')?.dataset.place}`;
}

function centreOf(element: Element): { x: number; y: number } {
  const anchor = element.querySelector('[data-anchor]') ?? element;
  const { left, top, width, height } = anchor.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function flyIn(card: Element, origin: Element, order: number, cards: number): Animation {
  const [from, to] = [centreOf(origin), centreOf(card)];
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  return card.animate(
    [
      { translate, opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { translate: '0 0', opacity: 1 },
    ],
    {
      duration: FLIGHT_MS,
      delay: order * Math.min(MOST_MS_APART, SPREAD_MS / cards),
      easing: EASING,
      fill: 'backwards',
    },
  );
}

/** Flies the cards that have just appeared, or else card backs. Either way they can be used at once. */
function fly({ from, to, cards }: Flight, known: Set<string>): void {
  const origin = elementAt(from);
  if (!origin) return;
  const arrivals = cardsIn(elementAt(to))
    .filter((card) => !known.has(keyOf(card)))
    .slice(0, cards);
  arrivals.forEach((card, order) => {
    known.add(keyOf(card));
    flyIn(card, origin, order, cards);
  });

  const back = elementAt(to)?.querySelector('[data-anchor]');
  if (arrivals.length > 0 || !back) return;
  for (const order of range(cards)) {
    const ghost = ghostOf(back);
    flyIn(ghost, origin, order, cards).onfinish = () => ghost.remove();
  }
}

/**
 * Shows cards travelling. Call it before the page has drawn the update that moved them, or with
 * `allNew` once a table has been drawn for the first time.
 */
export async function travel(flights: readonly Flight[], { allNew = false } = {}): Promise<void> {
  if (keepsStill()) return;
  const settled = allNew ? [] : flights.flatMap(({ to }) => cardsIn(elementAt(to)));
  const known = new Set(settled.map(keyOf));
  await nextTick();
  for (const flight of flights) fly(flight, known);
}

/** Slides a row's cards to their new places. Call it before the page has drawn them there. */
export async function slide(row: Element | null): Promise<void> {
  if (keepsStill()) return;
  const before = cardsIn(row).map((card) => ({ card, from: centreOf(card) }));
  await nextTick();
  const moves = before.map(({ card, from }) => ({ card, from, to: centreOf(card) }));
  for (const { card, from, to } of moves) {
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, 'none'];
    card.animate({ transform }, { duration: SLIDE_MS, easing: EASING });
  }
}
