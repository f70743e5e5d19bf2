import { describe, expect, test } from 'vitest';
import { rowsFor } from '@renderer/games/wordspiel/rows';
import { capacityFor, CARD_SHAPE, PILE_SIZE, spiralFor } from '@renderer/games/wordspiel/spiral';

describe.each([
  [352, 230],
  [260, 300],
  [940, 640],
  [700, 180],
])('straight rows in a room of %i × %i', (width, height) => {
  describe.each([1, 30, 90, 110])('with %i cards', (cards) => {
    const capacity = capacityFor(cards);
    const { places, centre, cardWidth } = rowsFor(capacity, width, height);

    test('read from left to right and downwards, with no card on another or on the pile', () => {
      expect(places).toHaveLength(capacity);
      const misplaced = places.slice(1).filter(({ x, y }, at) => {
        const before = places[at]!;
        return y === before.y ? x < before.x + 1 : y < before.y + 1 || x > 0;
      });
      expect(misplaced).toEqual([]);
      const clear = (PILE_SIZE + 1) / 2;
      expect(places.filter(({ x, y }) => x < clear && y < clear)).toEqual([]);
    });

    test('fit the room, with cards no smaller than the spiral’s', () => {
      for (const { x, y } of places) {
        expect((Math.abs(x - centre.x) + 0.5) * cardWidth).toBeLessThan(width / 2);
        expect((Math.abs(y - centre.y) + 0.5) * cardWidth * CARD_SHAPE).toBeLessThan(height / 2);
      }
      expect(cardWidth).toBeGreaterThanOrEqual(spiralFor(capacity, width, height).cardWidth);
    });
  });
});
