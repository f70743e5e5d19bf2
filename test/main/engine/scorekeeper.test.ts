import { expect, it } from 'vitest';
import type { Context } from '@main/engine/game';
import { MAX_ENTRIES } from '@main/engine/scorekeeper';
import { wordSpielScorekeeper as keeper } from '@main/games/wordspiel/scorekeeper';
import { valueOf } from '../../support/outcomes';

it('refuses an entry on a full pad, which can still be undone', () => {
  const entry = { kind: 'give-turn', seat: 1 } as const;
  const entries = Array(MAX_ENTRIES - 1).fill(entry);
  const nearlyFull = { options: { rounds: 5 }, seats: 2, entries, turn: 0, finishingFrom: null };
  const apply = (state, move) => keeper.apply(state, 0, move, {} as Context);

  const full = valueOf(apply(nearlyFull, entry)).state;
  expect(apply(full, entry)).toMatchObject({ why: { code: 'refused.padFull' } });
  expect(valueOf(apply(full, { kind: 'undo' })).state.entries).toEqual(entries);
});
