import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { itemAt, range, sum } from '@shared/lists';
import { chancesFrom, standingsOf } from '@main/games/spellitony/coach/chances';
import { situationsOf } from '@main/games/spellitony/coach/situation';
import { gamesOf, type Trial } from './checkup';

interface Example {
  standings: number[][];
  winner: number;
}

const PASSES = 12;
const FIRST_STEP = 0.02;

function examplesOf(trial: Trial): Example[] {
  const { dictionary } = trial;
  const options = trial.rules.options as SpellitonyOptions;
  return [...gamesOf(trial)].flatMap(({ turns, sheet }) => {
    const top = Math.max(...sheet.totals);
    const winner = sheet.totals.indexOf(top);
    if (winner !== sheet.totals.lastIndexOf(top)) return [];
    const situations = [...situationsOf({ options, turns, sheet, dictionary })];
    return situations.map((situation) => {
      const plays = situation.fairPlays(itemAt(situation.hands, situation.seat));
      const mostPoints = Math.max(0, ...plays.map((play) => play.worth));
      return { standings: standingsOf(situation, mostPoints), winner };
    });
  });
}

/** The weights of Spellitony's chances that make these games' winners likeliest. */
export function fitWeights(trials: readonly Trial[]): number[] {
  // Ordered by a stride, so that neighbours come from different games.
  const examples = trials
    .flatMap(examplesOf)
    .map((example, at) => ({ ...example, place: (at * 0.618_034) % 1 }))
    .sort((a, b) => a.place - b.place);
  let weights = itemAt(itemAt(examples, 0).standings, 0).map(() => 0);
  for (const pass of range(PASSES)) {
    const step = FIRST_STEP / (pass + 1) ** 2;
    for (const { standings, winner } of examples) {
      const chances = chancesFrom(standings, weights);
      weights = weights.map((weight, at) => {
        const facts = standings.map((standing) => itemAt(standing, at));
        const expected = sum(facts.map((fact, seat) => fact * itemAt(chances, seat)));
        return weight + step * (itemAt(facts, winner) - expected);
      });
    }
  }
  return weights;
}
