import { givesAway } from '@shared/languages/giving-away';
import { LIMITED_HINTS } from '@shared/games/house-rules';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { Hint } from '@shared/protocol/views';
import type { TurnRecord } from '@main/engine/game';
import { hintKind, stepsTo, wordToHint } from '@main/engine/hint';
import { rulesAt } from './handicaps';
import { secretWordOf } from './spelling';
import { type Change, dealtGameOf, gameOf, type Match, matchOf, type Context } from './state';
import { dictionaryOf } from './words';

/** Null when hints are free. */
export function hintsLeft({ state }: Context, seat: number | null): number | null {
  const { hints } = rulesAt(state, seat);
  if (hints === 'free') return null;
  if (hints === 'off' || seat === null) return 0;
  return LIMITED_HINTS - (state.match?.hintCounts[seat] ?? 0);
}

export function hintOnThisTurn(context: Context, seat: number): Match['hints'][number] {
  const { hints, cards } = matchOf(context);
  const latest = hints[seat];
  return latest?.turn === gameOf(context).awaited(cards).turn ? latest : null;
}

/** The first hint of a turn is counted; its further steps are free. */
export function takeHint(change: Change, seat: number): Refusal | undefined {
  const [game, match] = [dealtGameOf(change), matchOf(change)];
  const { hints, options } = rulesAt(change.state, seat);
  if (!game || hints === 'off') return refuse('refused.hintsOff');
  const position = game.position(match.cards, seat);
  if (!position) return refuse('refused.hintOffTurn');

  const taken = hintOnThisTurn(change, seat);
  if (taken) {
    if (taken.word) taken.hint = nextStep(taken.hint, taken.word);
    return;
  }
  if (hintsLeft(change, seat) === 0) return refuse('refused.noHintsLeft');
  const { turn } = game.awaited(match.cards);
  const kind = hintKind(hints, match.isFair);
  const [dictionary, secret] = [dictionaryOf(change), secretWordOf(change, seat)];
  const mayOffer = (word: string): boolean =>
    !secret || !givesAway(word, secret, dictionary.language);
  const word = wordToHint(game, { kind, position, turn, options, dictionary, mayOffer });
  const none = kind === 'easy' ? 'none-easy' : 'none';
  match.hints[seat] = { turn, word, hint: { step: word ? 'exists' : none } };
  match.hintCounts[seat] = itemAt(match.hintCounts, seat) + 1;
  if (change.state.showsHints) change.events.push({ type: 'hinted', seat });
}

/** Whether a turn's word is one that the seat's latest hint showed, or began to. */
export function followsHint({ hints }: Match, { seat, played }: TurnRecord): boolean {
  const taken = hints[seat];
  return played !== null && taken?.word === played.word && taken.hint.step !== 'exists';
}

/** Hints taken on this turn were about a word that is being undone, so they cost nothing. */
export function refundHints(change: Change): void {
  const { hints, hintCounts } = matchOf(change);
  for (const seat of hints.keys()) {
    if (!hintOnThisTurn(change, seat)) continue;
    hints[seat] = null;
    hintCounts[seat] = itemAt(hintCounts, seat) - 1;
  }
}

function nextStep(hint: Hint, word: string): Hint {
  const steps = stepsTo(word);
  return steps[steps.findIndex(({ step }) => step === hint.step) + 1] ?? hint;
}
