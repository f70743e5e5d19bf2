import type { TypedCards } from '@shared/api/judge';
import type { RealCardsView } from '@shared/games';
import { languageOf } from '@shared/languages';
import type { Verdict } from '@shared/languages/words';
import { type Outcome, type Refusal, refuse } from '@shared/outcome';
import type { MemberAction } from '@shared/protocol/client-messages';
import type { Hint } from '@shared/protocol/views';
import type { ChallengeRules, Remedy } from '@main/engine/challenge';
import { GAME_PARTS } from '@main/games';
import { hintForCards } from '@main/games/typed-cards';
import { notInPlay, resume } from './host-actions';
import { makeMove } from './moves';
import { pauseGame } from './pause';
import { type Change, type Context, gameOf, matchOf, scorekeeperOf } from './state';
import { takeStep } from './steps';
import { followedBy, type Viewer } from './views';
import { dictionaryOf, judge } from './words';

// The judge at a table with real cards: its verdicts, challenges and hints.

type ChallengeAction = Extract<MemberAction, { type: 'stop-for-challenge' | 'end-challenge' }>;

const ONLY_REAL_CARDS = refuse('refused.onlyRealCards');

/** Undefined at a table whose cards are dealt. */
function realGameOf(context: Context): { rules: ChallengeRules; view: RealCardsView } | undefined {
  const { match, rules: house } = context.state;
  const [scorekeeper, rules] = [scorekeeperOf(context), GAME_PARTS[house.game].challenge];
  if (match && scorekeeper && rules) return { rules, view: scorekeeper.view(match.cards) };
}

/** With real cards nothing has stopped a word that the game itself forbids, so the verdict must. */
export function ruleOn(context: Context, text: string, seat: number | null): Verdict {
  const verdict = judge(context, text, seat);
  const real = realGameOf(context);
  const why = real?.rules.whyNot?.(real.view, languageOf(context.state.rules).fold(text));
  return why && verdict.status === 'listed' ? { status: 'barred', why } : verdict;
}

/** None for a word that is allowed. */
export function remediesFor(context: Context, text: string): Remedy[] {
  const { rules, seats } = context.state;
  const real = realGameOf(context);
  if (!real || ruleOn(context, text, null).status === 'listed') return [];
  const { rows } = gameOf(context).scores(matchOf(context).cards);
  const word = languageOf(rules).fold(text);
  return real.rules.remedies(real.view, word, { seats: seats.length, rows });
}

/** A dealt game has hints of its own, which its rules may limit or forbid. */
export function hintAtTable(context: Context, cards: TypedCards): Outcome<Hint[]> {
  const real = realGameOf(context);
  if (!real) return ONLY_REAL_CARDS;
  const spent = real.rules.spent(real.view);
  return hintForCards(cards, context.state.rules, dictionaryOf(context), spent);
}

/** Any player may challenge. Its end lifts no pause but its own. */
export function takeChallenge(
  change: Change,
  viewer: Viewer,
  action: ChallengeAction,
): Refusal | undefined {
  if (!realGameOf(change)) return ONLY_REAL_CARDS;
  if (!viewer.isHost && !followedBy(change, viewer)) return refuse('refused.notYourSeat');
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (action.type === 'stop-for-challenge') return pauseGame(change, 'challenge');

  const match = matchOf(change);
  if (match.pause?.cause === 'challenge') resume(change);
  if (action.stands) letStand(change, action.stands);
  if (!action.refused) return;
  const { word, seat, turn } = action.refused;
  const remedy = remediesFor(change, word).find((each) => each.seat === seat);
  const isInTime = turn === gameOf(change).awaited(match.cards).turn;
  return remedy && isInTime ? makeMove(change, seat, remedy.move) : refuse('refused.lateMove');
}

/** As at a dealt table, no vote lets in a word that is barred. */
function letStand(change: Change, text: string): void {
  const [remedy, another] = remediesFor(change, text);
  const scorekeeper = scorekeeperOf(change);
  if (!scorekeeper || !remedy || ruleOn(change, text, null).status !== 'unlisted') return;
  const word = languageOf(change.state.rules).fold(text);
  const seat = another ? null : remedy.seat;
  takeStep(change, scorekeeper.letStand(matchOf(change).cards, { seat, word }));
}
