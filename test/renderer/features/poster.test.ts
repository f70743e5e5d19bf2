import { expect, test } from 'vitest';
import { range } from '@shared/lists';
import { posterOf } from '@renderer/features/classroom/report/poster';
import { lessonOf } from '../../support/classes';

test('shows list words as the list spells them, and only those that somebody got right', () => {
  const lesson = lessonOf(1, ['ada cafe: caff cafe', 'ada friend: frend']);
  expect(posterOf({ ...lesson, played: [{ word: 'bat', times: 2 }] }).words).toEqual([
    { word: 'bat', onList: false },
    { word: 'café', onList: true },
  ]);
});

test('a busy lesson keeps its list words, on smaller cards', () => {
  const lesson = lessonOf(1, ['ada cafe: cafe']);
  const played = range(200).map((at) => ({ word: `longer${at}`, times: 1 }));
  const { words, cardWidth } = posterOf({ ...lesson, played });
  expect(words).toHaveLength(48);
  expect(words).toContainEqual({ word: 'café', onList: true });
  expect(cardWidth).toBeLessThan(posterOf(lesson).cardWidth / 2);
});
