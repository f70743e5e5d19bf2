import { describe, expect, test } from 'vitest';
import {
  capacityFor,
  CARD_SHAPE,
  PILE_SIZE,
  type Point,
  spiralFor,
} from '@renderer/games/wordspiel/spiral';
import { range } from '@shared/lists';

const apart = (a: Point, b: Point) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** Upright and sideways phones, a small window, a large one and a strip. */
const ROOMS = [
  [352, 230],
  [260, 300],
  [390, 315],
  [940, 640],
  [300, 500],
  [700, 180],
] as const;

describe.each(ROOMS)('the spiral in a room of %i × %i', (width, height) => {
  const spirals = [1, 30, 60, 110].map((cards) => spiralFor(capacityFor(cards), width, height));

  test('lays no card on another, or on the pile', () => {
    for (const { places } of spirals) {
      const gaps = places.flatMap((place, at) => places.slice(0, at).map((to) => apart(place, to)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1);
      const toPile = places.map((place) => apart(place, { x: 0, y: 0 }));
      expect(Math.min(...toPile)).toBeGreaterThanOrEqual((1 + PILE_SIZE) / 2);
    }
  });

  test('keeps every card inside the room', () => {
    for (const { places, centre, cardWidth } of spirals) {
      const across = Math.max(...places.map(({ x }) => Math.abs(x - centre.x) + 0.5));
      const down = Math.max(...places.map(({ y }) => Math.abs(y - centre.y) + 0.5));
      expect(across * cardWidth).toBeLessThanOrEqual(width / 2);
      expect(down * cardWidth * CARD_SHAPE).toBeLessThanOrEqual(height / 2);
    }
  });

  test('runs clockwise, each card beside the one before', () => {
    for (const { places } of spirals) {
      const steps = places.slice(1).map((to, at) => ({ from: places[at]!, to }));
      expect(steps.every(({ from, to }) => from.x * to.y - from.y * to.x > 0)).toBe(true);
      expect(Math.max(...steps.map(({ from, to }) => apart(from, to)))).toBeLessThan(1.2);
    }
  });
});

test('there is always a place for the next card, and room is seldom made anew', () => {
  const capacities = range(111).map(capacityFor);
  expect(capacities.every((capacity, cards) => capacity > cards)).toBe(true);
  expect(new Set(capacities).size).toBeLessThan(10);
});

test('a hundred cards can still be read on an upright phone', () => {
  expect(spiralFor(capacityFor(100), 352, 230).cardWidth).toBeGreaterThan(16);
});
