import { itemAt, range, sum } from '@shared/lists';
import type { Coach } from '@main/engine/coach';
import { gamesOf, type Trial } from './checkup';

type Model = NonNullable<Coach['model']>;

interface Example {
  features: number[][];
  winner: number;
}

const PASSES = 12;
const FIRST_STEP = 0.02;

function examplesOf(model: Model, trial: Trial): Example[] {
  const { dictionary } = trial;
  const { options } = trial.rules;
  return [...gamesOf(trial)].flatMap(({ turns, sheet }) => {
    const top = Math.max(...sheet.totals);
    const winner = sheet.totals.indexOf(top);
    if (winner !== sheet.totals.lastIndexOf(top)) return [];
    return model
      .features({ options, turns, sheet, dictionary })
      .map((features) => ({ features, winner }));
  });
}

/** The weights of a coach's chances that make these games' winners likeliest. */
export function fitWeights(model: Model, trials: readonly Trial[]): number[] {
  // Ordered by a stride, so that neighbours come from different games.
  const examples = trials
    .flatMap((trial) => examplesOf(model, trial))
    .map((example, at) => ({ ...example, place: (at * 0.618_034) % 1 }))
    .sort((a, b) => a.place - b.place);
  let weights = itemAt(itemAt(examples, 0).features, 0).map(() => 0);
  for (const pass of range(PASSES)) {
    const step = FIRST_STEP / (pass + 1) ** 2;
    for (const { features, winner } of examples) {
      const chances = model.chances(features, weights);
      weights = weights.map((weight, at) => {
        const facts = features.map((ofSeat) => itemAt(ofSeat, at));
        const expected = sum(facts.map((fact, seat) => fact * itemAt(chances, seat)));
        return weight + step * (itemAt(facts, winner) - expected);
      });
    }
  }
  return weights;
}
