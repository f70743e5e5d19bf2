import type { PlayAction } from '@shared/protocol/client-messages';
import { itemAt } from '@shared/lists';
import { message } from '@shared/i18n';
import { type Refusal, refuse, refuseWith } from '@shared/outcome';
import type { OpenWord } from '@main/engine/game';
import { engineFor } from '@main/games';
import { trulySpelled } from '@main/lexicon/spellings';
import { refundHints } from './hints';
import {
  type Change,
  dealtGameOf,
  type Dispute,
  isOnSharedDevice,
  matchOf,
  peopleAt,
  type Context,
  seatsWhere,
} from './state';
import { takeStep } from './steps';
import { newTimer } from './timers';
import { dictionaryOf } from './words';

const APPEAL_MS = 10_000;
const VOTE_MS = 20_000;

type WordAction = Extract<PlayAction, { wordId: number }>;

export function openWordOf(context: Pick<Context, 'state'>): OpenWord | null {
  return dealtGameOf(context)?.openWord(matchOf(context).cards) ?? null;
}

/** The seats whose answer the dispute still wants. */
export function undecidedSeats(context: Context, word: OpenWord, dispute: Dispute): number[] {
  if (dispute.stage === 'appeal') return [word.seat];
  if (dispute.stage === 'waiting') {
    return seatsWhere(context, (_, seat) => seat !== word.seat && !dispute.accepted.includes(seat));
  }
  const mayJudgeOwnWord = matchOf(context).beganWithOnePerson;
  const voted = [...dispute.yes, ...dispute.no];
  return peopleAt(context).filter(
    (seat) => (mayJudgeOwnWord || seat !== word.seat) && !voted.includes(seat),
  );
}

/** Somebody on a shared device may not be looking at it, so they are asked and waited for. */
export function waitsOnSharedDevice(context: Context, undecided: readonly number[]): boolean {
  const { state } = context;
  return peopleAt(context).some(
    (seat) => undecided.includes(seat) && isOnSharedDevice(state, itemAt(state.seats, seat)),
  );
}

export function answerWord(change: Change, action: WordAction): Refusal | undefined {
  const match = matchOf(change);
  const { dispute } = match;
  const word = openWordOf(change);
  if (word?.id !== action.wordId) return refuse('refused.wordSettled');
  const { seat } = action;

  switch (action.type) {
    case 'challenge':
      return challenge(change, word, seat);
    case 'accept':
      if (seat === word.seat) return refuse('refused.acceptOwnWord');
      if (dispute?.stage !== 'waiting') return refuse('refused.nothingToAccept');
      if (!dispute.accepted.includes(seat)) dispute.accepted.push(seat);
      return;
    case 'appeal':
    case 'give-up':
      if (dispute?.stage !== 'appeal') return refuse('refused.nothingToAppeal');
      if (seat !== word.seat) return refuse('refused.notYourWord');
      if (action.type === 'appeal') appeal(change, word);
      else settle(change, word, false);
      return;
    case 'vote':
      if (dispute?.stage !== 'vote') return refuse('refused.noVote');
      if (!undecidedSeats(change, word, dispute).includes(seat)) {
        return refuse('refused.oneVoteEach');
      }
      (action.allow ? dispute.yes : dispute.no).push(seat);
  }
}

function challenge(change: Change, word: OpenWord, seat: number): Refusal | undefined {
  const match = matchOf(change);
  if (seat === word.seat) return refuse('refused.challengeOwnWord');
  if (match.dispute && match.dispute.stage !== 'waiting') {
    const why = message('refused.alreadyChallenged', { word: word.word.toUpperCase() });
    return refuseWith(trulySpelled(why, dictionaryOf(change)));
  }

  change.events.push({ type: 'challenged', seat, against: word.seat, word: word.word });
  if (word.listed) {
    change.events.push({ type: 'word-stood', seat: word.seat, word: word.word, by: 'dictionary' });
    settle(change, word, true);
  } else {
    match.dispute = { stage: 'appeal', challenger: seat, timer: newTimer(APPEAL_MS) };
  }
}

function appeal(change: Change, { seat, word }: OpenWord): void {
  matchOf(change).dispute = { stage: 'vote', yes: [], no: [], timer: newTimer(VOTE_MS) };
  change.events.push({ type: 'appealed', seat, word });
}

/** Ends the dispute once it has its answers, or its time is up. */
export function closeDecidedDispute(change: Change): void {
  const match = matchOf(change);
  const { dispute } = match;
  const word = openWordOf(change);
  if (!dispute || !word) return;
  const undecided = undecidedSeats(change, word, dispute);
  const timeIsUp = dispute.timer.msLeft === 0;

  if (dispute.stage === 'waiting') {
    const waitedEnough = timeIsUp && !waitsOnSharedDevice(change, undecided);
    if (undecided.length > 0 && !waitedEnough) return;
    // Any other word stays open to a challenge until the next move.
    if (word.ends) settle(change, word, true);
    else match.dispute = null;
  } else if (dispute.stage === 'appeal') {
    if (timeIsUp) settle(change, word, false);
  } else {
    const [yes, no] = [dispute.yes.length, dispute.no.length];
    if (yes > no + undecided.length) voteIn(change, word);
    else if (timeIsUp || (no > 0 && no >= yes + undecided.length)) settle(change, word, false);
  }
}

/** For a game that ends before anybody could decide the open word. */
export function settleByDictionary(change: Change): void {
  const word = openWordOf(change);
  if (word) settle(change, word, word.listed);
}

function voteIn(change: Change, open: OpenWord): void {
  const { seat, word } = open;
  matchOf(change).votedWords.push({ seat, word });
  change.events.push({ type: 'word-stood', seat, word, by: 'vote' });
  settle(change, open, true);
}

function settle(change: Change, { seat, word }: OpenWord, stands: boolean): void {
  const match = matchOf(change);
  match.dispute = null;
  if (!stands) {
    change.events.push({ type: 'word-refused', seat, word });
    change.turns.push('refused');
    refundHints(change);
  }
  takeStep(change, engineFor(change.state.rules.game).settleWord(match.cards, stands));
}
