import { LIMITED_HINTS } from '@shared/house-rules';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { Hint } from '@shared/views';
import type { Position } from '@main/engine/game';
import { type Change, gameOf, matchOf, type Scene } from './change';
import type { Match } from './state';
import { dictionaryOf, rankedPlays } from './words';

/** Null when hints are free. */
export function hintsLeft({ state }: Scene, seat: number | null): number | null {
  const { hints } = state.rules;
  if (hints === 'free') return null;
  if (hints === 'off' || seat === null) return 0;
  return LIMITED_HINTS - (state.match?.hintCounts[seat] ?? 0);
}

export function hintOnThisTurn(scene: Scene, seat: number): Match['hints'][number] {
  const { hints, cards } = matchOf(scene);
  const latest = hints[seat];
  return latest?.turn === gameOf(scene).awaited(cards).turn ? latest : null;
}

/** The first hint of a turn is counted; its further steps are free. */
export function takeHint(change: Change, seat: number): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  if (change.state.rules.hints === 'off') return refuse('Hints are off at this table.');
  const position = game.position(match.cards, seat);
  if (!position) return refuse('Hints are for your own turn.');

  const taken = hintOnThisTurn(change, seat);
  if (taken) {
    if (taken.word) taken.hint = nextStep(taken.hint, taken.word);
    return;
  }
  if (hintsLeft(change, seat) === 0) return refuse('You have used all your hints in this game.');
  const word = wordToHint(change, position);
  const { turn } = game.awaited(match.cards);
  match.hints[seat] = { turn, word, hint: { step: word ? 'exists' : 'none' } };
  match.hintCounts[seat] = itemAt(match.hintCounts, seat) + 1;
  change.events.push({ type: 'hinted', seat });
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
  if (hint.step !== 'exists') return { step: 'word', word };
  return { step: 'start', length: word.length, start: word.slice(0, Math.ceil(word.length / 2)) };
}

/** A word from the host's spelling list if one fits, or else the best of the commonest words. */
function wordToHint(scene: Scene, position: Position): string | null {
  const dictionary = dictionaryOf(scene);
  for (const vocabulary of ['everyday', 'common', 'all'] as const) {
    const plays = rankedPlays(scene, position, vocabulary);
    const play = plays.find(({ word }) => dictionary.isFavoured(word)) ?? plays[0];
    if (play) return play.word;
  }
  return null;
}
