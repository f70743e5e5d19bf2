import { type Analysis, type Decision, mistakesOf } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { itemAt } from '@shared/lists';
import { type Message, t } from '@shared/i18n';
import { positionAfter, type Puzzle, type PuzzleMove } from '@shared/library/puzzle';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { gameUi } from '@renderer/games';
import { inCapitals } from '@renderer/ui/spellings';

const MOST_COSTLY = 3;
/** Less luck than this, either way, is within the coach's own error. */
const EVEN_LUCK = 0.1;

export function percent(chance: number): number {
  return Math.round(100 * chance);
}

/** What a turn is called, all through the review. */
export function turnName({ rules, turns }: GameRecord, index: number): Message {
  const { seat, round } = itemAt(turns, index);
  const own = turns
    .slice(0, index + 1)
    .filter((turn) => turn.seat === seat && turn.round === round);
  return gameUi(rules.game).terms(rules).turnName(round, own.length);
}

/** The coach's biggest words replace the record's, which an earlier release may have chosen. */
export function withCoachsWords(record: GameRecord, analysis?: Analysis | null): GameRecord {
  const turns = record.turns.map((turn, index) => {
    const best = analysis?.seats[turn.seat]?.biggest[index];
    return best === undefined ? turn : { ...turn, best };
  });
  return { ...record, turns };
}

/** The costliest mistakes, with no turn and no advice twice. */
export function costliest(analysis: Analysis, seat: number): Decision[] {
  const mistakes = mistakesOf(analysis, seat).filter(
    ({ turn }, index, all) => all.findIndex((each) => each.turn === turn) === index,
  );
  const advice = mistakes.map(({ reason, better }) => JSON.stringify([reason, better]));
  return mistakes
    .filter((_, index) => advice.indexOf(itemAt(advice, index)) === index)
    .slice(0, MOST_COSTLY);
}

/** Only the costliest few, so that one bad game does not crowd out a player's other words. */
export function wordsToLearn(analysis: Analysis, seat: number): string[] {
  const words = mistakesOf(analysis, seat).flatMap(({ better }) => better?.word ?? []);
  return [...new Set(words)].slice(0, MOST_COSTLY);
}

/** The graph in words. Its last point is the result, which is no turn. */
export function describeChances(record: GameRecord, chances: readonly number[]): string {
  const inPlay = chances.slice(0, -1);
  const [high, low] = [Math.max(...inPlay), Math.min(...inPlay)];
  const last = itemAt(chances, -1);
  return t('story.graph', {
    first: percent(itemAt(chances, 0)),
    high: percent(high),
    highTurn: turnName(record, inPlay.indexOf(high)),
    low: percent(low),
    lowTurn: turnName(record, inPlay.indexOf(low)),
    result: last === 1 ? 'won' : last === 0 ? 'lost' : 'tied',
  });
}

export function describeLuck(luck: number): { verdict: string; note: string } {
  if (Math.abs(luck) < EVEN_LUCK) return { verdict: t('story.even'), note: t('story.evenLuck') };
  const by = percent(Math.abs(luck));
  return luck > 0
    ? { verdict: t('story.lucky'), note: t('story.goodLuck', { by }) }
    : { verdict: t('story.unlucky'), note: t('story.badLuck', { by }) };
}

/** A decision's reason with its better word shown as N••••, for a player who will look for it. */
export function withWordHidden({ reason, better }: Decision): Message {
  const word = better?.word?.toUpperCase();
  if (!word || !reason.values?.better) return reason;
  return {
    ...reason,
    values: { ...reason.values, better: word.charAt(0).padEnd(word.length, '•') },
  };
}

/** A move in a turn that is tried again. It succeeds with a word that the coach would not fault. */
export function tryAgain(retry: Puzzle, move: PuzzleMove, played?: string): Outcome<string> {
  const word = typeof move === 'string' ? move : move.word;
  const made = positionAfter(retry, [move]);
  if (!made.ok) return made;
  // An answer is weighed as it sheds most, and the player may have joined it elsewhere.
  const weighed = positionAfter(retry, [word]);
  const isAsWeighed = weighed.ok && weighed.value.hand.length === made.value.hand.length;
  if (isAsWeighed && retry.answers?.includes(word)) return succeed(word);
  return refuse(word === played ? 'story.sameWord' : 'story.worseWord', { word: inCapitals(word) });
}
