import { type Language, languageOf } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, type Refusal, refuse, refuseWith, succeed } from '@shared/outcome';
import type { PlayAction } from '@shared/protocol/client-messages';
import type { Referee } from '@main/engine/game';
import { trulySpelled } from '@main/lexicon/spellings';
import { type Change, gameOf, matchOf, peopleAt } from './state';
import { takeStep } from './steps';
import { dictionaryOf, judge } from './words';

export type MoveAction = Extract<PlayAction, { type: 'move' }>;

/** What becomes of an accent depends on the table's language, which a move's schema cannot know. */
function withWordFolded(move: unknown, language: Language): unknown {
  const word = (move as { word?: unknown } | null | undefined)?.word;
  return typeof word === 'string' ? { ...(move as object), word: language.fold(word) } : move;
}

export function readMove<Move>(
  { state }: Change,
  { moveSchema }: Pick<Referee<unknown, unknown, Move>, 'moveSchema'>,
  action: MoveAction,
): Outcome<Move> {
  const parsed = moveSchema.safeParse(withWordFolded(action.move, languageOf(state.rules)));
  if (parsed.success) return succeed(parsed.data);
  const { path, message } = itemAt(parsed.error.issues, 0);
  const fault = path.length > 0 ? `${path.join('.')}: ${message}` : message;
  return refuse('refused.notAMove', { fault });
}

/** Takes a move that `readMove` has passed. */
export function makeMove(change: Change, seat: number, move: unknown): Refusal | undefined {
  const step = gameOf(change).apply(matchOf(change).cards, seat, move, {
    judge: (word) => judge(change, word, seat),
    people: peopleAt(change),
  });
  if (!step.ok) return refuseWith(trulySpelled(step.why, dictionaryOf(change)));
  takeStep(change, step.value);
}
