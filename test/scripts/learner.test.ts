import { expect, test } from 'vitest';
import { chanceFrom, logOddsOf, readValues } from '@main/engine/bot-values';
import { Learner } from '../../scripts/train/learner';

test('the learner finds how often each position wins, and writes it as bots read it', () => {
  const learner = new Learner();
  for (let game = 0; game < 4000; game++) {
    learner.learn([[['held', 'e']]], game % 5 < 4 ? 1 : 0);
    learner.learn([[['dealt', 10]], [['held', 'q']]], game % 5 < 1 ? 1 : 0);
  }
  const values = readValues(learner.rows());
  expect(chanceFrom(logOddsOf([['held', 'e']], values))).toBeCloseTo(0.8, 1);
  expect(chanceFrom(logOddsOf([['held', 'q']], values))).toBeCloseTo(0.2, 1);
  expect(chanceFrom(logOddsOf([['dealt', 10]], values))).toBeCloseTo(0.2, 1);
});
