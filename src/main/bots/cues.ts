import type { Countdown, MatchView } from '@shared/views';
import type { HasRandom } from '@main/engine/random';
import { randomShare } from './chance';

/** What the table is asking of a seat. While its key stays the same, so does the question. */
export interface Cue {
  kind: keyof typeof PAUSES;
  key: string;
  clock: Countdown | null;
}

/** The shortest and the longest that a bot waits before it answers, in milliseconds. */
const PAUSES = {
  /** Its move ends the chance to challenge the last word, so people need time to read that. */
  'answer-word': [3500, 5000],
  move: [1400, 2400],
  'off-turn': [600, 900],
  judge: [1200, 2200],
  concede: [1000, 1500],
} as const;

/** A bot answers within this share of the time that it has left. */
const SHARE_OF_CLOCK = 0.5;

/** Null when there is nothing for the seat to do but wait. */
export function cueFor(seat: number, match: MatchView): Cue | null {
  const { pause, openWord, awaited } = match;
  if (pause) return null;
  const cue = (kind: Cue['kind'], subject: number, clock: Countdown | null): Cue => {
    return { kind, key: `${match.id} ${kind} ${subject}`, clock };
  };

  if (openWord?.dispute) {
    const { dispute, wordId } = openWord;
    if (dispute.stage === 'waiting' && dispute.undecided.includes(seat)) {
      return cue('judge', wordId, dispute.countdown);
    }
    // Bots play no false words, but one may take a seat whose person just did.
    const mustAppeal = dispute.stage === 'appeal' && openWord.seat === seat;
    return mustAppeal ? cue('concede', wordId, dispute.countdown) : null;
  }

  const turn = awaited.find((each) => each.seat === seat);
  if (!turn) return cue('off-turn', match.turn, null);
  return cue(openWord ? 'answer-word' : 'move', match.turn, turn.clock);
}

export function pauseBefore({ kind, clock }: Cue, source: HasRandom): number {
  const [shortest, longest] = PAUSES[kind];
  const pause = shortest + randomShare(source) * (longest - shortest);
  return Math.floor(Math.min(pause, (clock?.msLeft ?? Infinity) * SHARE_OF_CLOCK));
}
