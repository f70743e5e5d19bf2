import type { GameMove, HouseRules } from '@shared/games';
import { itemAt, range, sum } from '@shared/lists';
import { type Message, say } from '@shared/messages';
import type { ScoreRow, ScoreSheet } from '@shared/score-sheet';
import type { Mind, Sight } from '@main/engine/bot';
import type { TurnRecord } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';
import { botFor, engineFor } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';

export interface BotGame {
  rules: HouseRules;
  dictionary: Dictionary;
  /** By seat. */
  minds: readonly Mind[];
  firstDealer: number;
  random: RandomState;
}

export type Sheet = Pick<ScoreSheet, 'best' | 'rows' | 'totals'>;

function totalsOf(rows: readonly ScoreRow[], seats: number): number[] {
  return range(seats).map((seat) => sum(rows.map((row) => row.cells[seat]?.points ?? 0)));
}

/** Plays one game between bots straight on its engine, with no table and no clock. */
export function playGame(
  game: BotGame,
  bot = botFor(game.rules.game),
): { sheet: Sheet; turns: TurnRecord[] } {
  const { rules, dictionary, minds, firstDealer, random } = game;
  const engine = engineFor(rules.game);
  const { options } = rules;
  const context = { judge: (word: string) => dictionary.verdict(word), people: [] };
  const turns: TurnRecord[] = [];
  let { state } = engine.setUp({ options, seats: minds.length, firstDealer, random });

  function sheet(): Sheet {
    const { best, rows } = engine.scores(state);
    return { best, rows, totals: totalsOf(rows, minds.length) };
  }

  function sightOf(seat: number): Sight {
    return { seat, view: engine.view(state, seat), options, dictionary, sheet: sheet() };
  }

  function makeMove(seat: number, move: GameMove): Message | null {
    const outcome = engine.apply(state, seat, move, context);
    if (!outcome.ok) return outcome.why;
    state = outcome.value.state;
    if (outcome.value.turn) turns.push(outcome.value.turn);
    return null;
  }

  /** Such a move may be refused for a reason that the seat cannot see, as with no card to draw. */
  function playOffTurn(seat: number): void {
    const move = bot.offTurn?.(sightOf(seat), itemAt(minds, seat));
    if (move && makeMove(seat, move) === null) playOffTurn(seat);
  }

  while (!engine.result(state)) {
    const { seats } = engine.awaited(state);
    const [seat] = seats;
    if (seat === undefined) {
      // Bots play only listed words, so one that ends a round stands.
      state = engine.settleWord(state, true).state;
      continue;
    }
    for (const other of minds.keys()) if (!seats.includes(other)) playOffTurn(other);
    const refusal = makeMove(seat, bot.onTurn(sightOf(seat), itemAt(minds, seat)));
    if (refusal) throw new Error(`A bot's move was refused. ${say(refusal)}`);
  }
  return { sheet: sheet(), turns };
}
