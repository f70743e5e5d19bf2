import { trulySpelled } from '@main/lexicon/spellings';
import type { Analysis, Decision } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { message } from '@shared/i18n';
import { itemAt, sum } from '@shared/lists';
import { leadersOf } from '@shared/games/totals';
import type { CoachedGame, TurnJudgement } from '@main/engine/coach';
import type { Play } from '@main/engine/game';
import { GAME_PARTS } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';
import { Pacer } from '@main/pacer';

/** A record, or the rules of a simulated game with what `playGame` gave. */
export interface PlayedGame extends Pick<CoachedGame, 'turns' | 'sheet'> {
  rules: GameRecord['rules'];
  endedEarly?: boolean;
}

const FEWEST_DECISIONS = 3;

/** Judges a finished game, in slices short enough to share a process with a running one. */
export async function analyse(game: PlayedGame, dictionary: Dictionary): Promise<Analysis> {
  const { rules, turns, sheet } = game;
  const { coach } = GAME_PARTS[rules.game];
  const pacer = new Pacer();
  const judged: TurnJudgement[] = [];
  for (const turn of coach?.judge({ options: rules.options, turns, sheet, dictionary }) ?? []) {
    judged.push(turn);
    if (pacer.needsRest) await pacer.rest();
  }

  const decisions = judged
    .flatMap((turn) => turn.decisions)
    .map((decision) => (isHintedWord(decision, game) ? excused(decision, game) : decision))
    .map((decision) => spelledOut(decision, dictionary))
    .sort((a, b) => a.turn - b.turn);
  const known = judged.flatMap(({ chances }) => (chances ? [chances] : []));
  const isCharted = known.length > 0 && known.length === turns.length && !game.endedEarly;
  const chances = isCharted ? [...known, resultOf(sheet)] : null;
  const seats = sheet.totals.map((_, seat) => ({
    accuracy: accuracyOf(decisions.filter((decision) => decision.seat === seat)),
    luck: chances && luckOf(seat, chances, judged, game),
    biggest: Object.fromEntries(
      judged.flatMap((each, turn) =>
        itemAt(turns, turn).seat === seat ? [[turn, biggestOf(each)]] : [],
      ),
    ),
  }));
  return { chances, seats, decisions };
}

function isHintedWord({ seat, turn, kind }: Decision, { turns }: PlayedGame): boolean {
  const isAboutWord = kind === 'word' || kind === 'ending';
  return isAboutWord && turns[turn]?.seat === seat && turns[turn].hinted === true;
}

/** Taking the table's own advice is no mistake. Its cost stays, or it would pass for bad luck. */
function excused(decision: Decision, { rules }: PlayedGame): Decision {
  if (!decision.better) return decision;
  return { ...decision, error: 0, better: null, reason: message(`${rules.game}.coach.sound`) };
}

/** Of several that are worth the same, the one that the coach names. */
function biggestOf({ plays, decisions }: TurnJudgement): Play | null {
  const tied = plays.filter(({ worth }) => worth === plays[0]?.worth);
  const named = tied.find(({ word }) => decisions.some(({ better }) => better?.word === word));
  return named ?? tied[0] ?? null;
}

function spelledOut({ better, reason, ...decision }: Decision, dictionary: Dictionary): Decision {
  return {
    ...decision,
    better: better && { ...better, advice: trulySpelled(better.advice, dictionary) },
    reason: trulySpelled(reason, dictionary),
  };
}

function resultOf(sheet: PlayedGame['sheet']): number[] {
  const winners = leadersOf(sheet);
  return sheet.totals.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

function accuracyOf(decisions: readonly Decision[]): number | null {
  if (decisions.length < FEWEST_DECISIONS) return null;
  return Math.round(100 * (1 - sum(decisions.map(({ error }) => error)) / decisions.length));
}

function luckOf(
  seat: number,
  chances: readonly number[][],
  judged: readonly TurnJudgement[],
  { turns, sheet }: PlayedGame,
): number {
  /** What one seat gains, the others lose between them. */
  const share = (by: number): number => (by === seat ? 1 : -1 / (sheet.totals.length - 1));
  const explained = judged.map(
    ({ decisions, gain = 0 }, turn) =>
      gain * share(itemAt(turns, turn).seat) -
      sum(decisions.map((decision) => decision.cost * share(decision.seat))),
  );
  const change = itemAt(itemAt(chances, -1), seat) - itemAt(itemAt(chances, 0), seat);
  return Math.max(-1, Math.min(1, change - sum(explained)));
}

const GAMES_REMEMBERED = 50;

/** Analyses each game once, however many ask, and one game at a time. */
export class Analyses {
  private readonly byGame = new Map<string, Promise<Analysis>>();
  private queue: Promise<unknown> = Promise.resolve();

  of(record: GameRecord, dictionary: () => Dictionary): Promise<Analysis> {
    // A correction can change who won.
    const key = `${record.id} ${record.sheet.totals.join()}`;
    const known = this.byGame.get(key);
    if (known) return known;

    const analysis = this.queue.then(() => analyse(record, dictionary()));
    this.queue = analysis.catch(() => this.byGame.delete(key));
    this.byGame.set(key, analysis);
    const [oldest] = this.byGame.keys();
    if (oldest && this.byGame.size > GAMES_REMEMBERED) this.byGame.delete(oldest);
    return analysis;
  }
}
