import { type Call, CALLS, isCall } from '@shared/api';
import { languageOf } from '@shared/languages';
import { givesAway, isTryAt } from '@shared/languages/giving-away';
import type { Meaning } from '@shared/languages/words';
import { type Refusal, refuse } from '@shared/outcome';
import type { Query } from '@shared/protocol/client-messages';
import type { Answer } from '@main/runtime/ports';
import type { History } from './history';
import { hasWordToSpell, noteHelp, secretWordOf } from './spelling';
import type { Alteration, Context } from './state';
import { seatShown, seatsOf, type Viewer } from './views';

// While a word is to be spelled, every query is refused but those that this file names.

type Question = Query | Call;

export const WAIT_FOR_SPELLING = refuse('spelling.noLookingUp');

/** Their answers hold no word to spell. */
const HARMLESS: Question['type'][] = [
  'keep-voted-words',
  'check-network',
  'my-people',
  'change-diary',
];

/** The host's own calls pass too, since the word lists are the host's. */
export function needsNoGate(question: Question): boolean {
  const isHosts = isCall(question) && CALLS[question.type].access !== 'guest';
  return isHosts || HARMLESS.includes(question.type);
}

export interface GatedTable {
  history: History;
  context(): Context;
  commit(alter: Alteration): Refusal | undefined;
  /** Set while a word is to be spelled away from this table, by somebody who can reach it. */
  spellingElsewhere?(): Refusal | undefined;
}

/** Answers a question, refuses it, or counts it as help. */
export function throughGate(
  table: GatedTable,
  asker: Viewer,
  question: Question,
  answer: () => Answer,
): Answer {
  if (needsNoGate(question)) return answer();
  const refusal = table.spellingElsewhere?.();
  if (refusal) return refusal;
  const context = table.context();
  // The log holds only what the whole table has seen.
  if (!hasWordToSpell(context) || question.type === 'history') return answer();

  if (question.type === 'spelling-word') {
    const seat = seatShown(context, asker);
    const said = answer();
    const isRead = !question.voice && seat !== null && secretWordOf(context, seat);
    return countAsHelp(table, isRead ? [seat] : []) ?? said;
  }

  const own = seatsOf(context, asker);
  // A watcher may be a speller's second socket, and has no seat on which to count the help.
  if (own.length === 0) return isAboutLaidWord(table, question) ? answer() : WAIT_FOR_SPELLING;
  if (!own.some((seat) => secretWordOf(context, seat))) return answer();
  if (!isLookUp(question)) return WAIT_FOR_SPELLING;

  const answered = answer();
  if (answered instanceof Promise) return WAIT_FOR_SPELLING;
  if (!answered.ok) return answered;
  const language = languageOf(context.state.rules);
  const meaning = question.type === 'define' ? (answered.value as Meaning | null) : null;
  const texts = (meaning?.senses ?? []).flatMap(({ base, text, example }) => [base, text, example]);
  const seen = [language.fold(question.word), question.word, ...texts].join(' ').split(/\P{L}+/u);
  const helped = own.filter((seat) => {
    const secret = secretWordOf(context, seat);
    if (!secret) return false;
    // To learn that a spelling is wrong is help too.
    return isTryAt(question.word, secret) || seen.some((word) => givesAway(word, secret, language));
  });
  return countAsHelp(table, helped) ?? answered;
}

/** It is about one word, so the table can tell whether that gives a spelling away. */
function isLookUp(question: Question): question is Extract<Question, { word: string }> {
  return ['check', 'check-puzzle-word', 'define'].includes(question.type);
}

function countAsHelp(table: GatedTable, seats: number[]): Refusal | undefined {
  if (seats.length === 0) return;
  return table.commit((change) => void seats.forEach((seat) => noteHelp(change, seat)));
}

function isAboutLaidWord(table: GatedTable, question: Question): boolean {
  if (question.type !== 'define') return false;
  const word = languageOf(table.context().state.rules).fold(question.word);
  return table.history.turns.some((turn) => turn !== 'refused' && turn.played?.word === word);
}
