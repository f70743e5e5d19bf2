import type { Decision } from '@shared/library/analysis';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt } from '@shared/lists';
import type { Coach, CoachedGame, TurnJudgement } from '@main/engine/coach';
import { isMeasured, WinChance } from './chances';
import { swapsMade, SwapsPassed, tradeMade, wildMade } from './exchanges';
import { type Choice, Moment } from './moment';
import { TurnChoices } from './turns';

/** Giving up this much of a round's outlook, which is two points, is as bad as a decision gets. */
const BLUNDER = 0.25;

function* judge(game: CoachedGame<WordSpielTypes>): Generator<TurnJudgement> {
  const { turns, sheet } = game;
  const isWhole = turns.every(({ hands }) => hands.length === sheet.totals.length);
  if (!isWhole) return;
  const moments = turns.map((_, index) => new Moment(game, index));
  const hasChances = isMeasured(game) && moments.every(({ notes }) => notes && !notes.toSpell);
  const winChanceAt = (turn: number, seat: number): WinChance =>
    new WinChance(game, itemAt(turns, turn), seat);

  function decisionOf({ best, made, ...choice }: Choice): Decision {
    const loss = Math.max(0, best - made);
    const winChance = hasChances ? winChanceAt(choice.turn, choice.seat) : null;
    const cost = winChance ? Math.max(0, winChance.chance(best) - winChance.chance(made)) : loss;
    return { ...choice, cost, error: Math.min(1, loss / BLUNDER) };
  }

  let passed: SwapsPassed[] = [];
  for (const moment of moments) {
    if (moment.beginsRound) passed = sheet.totals.map((_, seat) => new SwapsPassed(seat));
    for (const each of passed) each.watch(moment);

    const turn = moment.isSpelling(moment.turn.seat) ? null : new TurnChoices(moment);
    const choices = [...swapsMade(moment), turn?.choice(), wildMade(moment), tradeMade(moment)];
    if (moment.endsRound) {
      choices.push(...passed.map((each, seat) => each.choice(moment.swapsOf(seat))));
    }
    const decisions = choices.flatMap((choice) =>
      choice && !moments[choice.turn]?.isSpelling(choice.seat) ? decisionOf(choice) : [],
    );
    const plays = moment.fairPlays();
    if (!hasChances || !turn) {
      yield { chances: null, plays, decisions };
      continue;
    }

    const { seat } = moment.turn;
    const winChance = winChanceAt(moment.index, seat);
    const chance = winChance.chanceAgainst(turn.best, moment.planner(1 - seat).chanceAsItStands());
    yield {
      chances: seat === 0 ? [chance, 1 - chance] : [1 - chance, chance],
      plays,
      decisions,
      gain: Math.max(0, winChance.chance(turn.made) - winChance.chance(turn.best)),
    };
  }
}

export const wordSpielCoach: Coach<WordSpielTypes> = { judge, sample: 80 };
