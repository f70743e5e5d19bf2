import { clueFor, hiding } from '@shared/languages/clue';
import { languageOf } from '@shared/languages';
import { type Message, message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import {
  bareWord,
  HELP_STEPS,
  onceEach,
  type SpellingView,
  type SpellingWord,
} from '@shared/languages/spelling';
import { MOST_TRIES } from '@shared/spelling/practice';
import type { SpellingTask, Step } from '@main/engine/game';
import { planSpelling } from '@main/engine/spelling-plan';
import { whyTooManyToSpell } from '@main/lexicon/spelling-list';
import { wasSpelled } from '@shared/languages/marks';
import {
  type Change,
  type Context,
  dealtGameOf,
  matchOf,
  type Seat,
  type SeatAttempt,
  type TableState,
} from './state';
import { listsInUse } from './words';

// Spelling words. The game deals and lays them. The table knows their clues, and whose tries are whose.

const NO_WORD = refuse('spelling.noWord');

/** The people's attempts at their spelling words in the present game. Bots' are not saved. */
export function attemptsAt({ match }: TableState): SeatAttempt[] {
  return match?.spelling?.attempts ?? [];
}

/** Those that are new since `before`, or have gained a try or help. */
export function changedAttempts(state: TableState, before: TableState): SeatAttempt[] {
  const earlier = new Map(attemptsAt(before).map((attempt) => [attempt.id, attempt]));
  return attemptsAt(state).filter(({ id, tries, helped }) => {
    const old = earlier.get(id);
    return old?.helped !== helped || old.tries.join() !== tries.join();
  });
}

function isSpellingGame(context: Context): boolean {
  return context.state.rules.spellingWords === true && dealtGameOf(context)?.spelling !== undefined;
}

function plannedWords({ state }: Context): SpellingWord[] {
  return state.seats.flatMap(({ spellingWords = [] }) => spellingWords);
}

/** Those that a room has planned, or else those of the spelling lists that the rules use. */
function wordsOnOffer(context: Context): SpellingWord[] {
  const { state, data } = context;
  const planned = plannedWords(context);
  if (planned.length > 0) return onceEach(planned);
  const dictionary = data.dictionary(state.rules.dictionary);
  return onceEach(data.spellingWords(state.rules.dictionary.lists, dictionary.language)).filter(
    ({ word }) => dictionary.verdict(word).status !== 'barred',
  );
}

export function whyNoSpellingWords(context: Context): Message | null {
  if (!isSpellingGame(context) || plannedWords(context).length > 0) return null;
  const [tooLong] = listsInUse(context)
    .filter(({ favoured, use }) => favoured && use !== 'ban')
    .flatMap(({ name, wordCount }) => whyTooManyToSpell(name, wordCount) ?? []);
  if (tooLong) return tooLong.why;
  return wordsOnOffer(context).length === 0 ? message('spelling.needsList') : null;
}

/** For a game that is starting: all of its words, and each seat's by round. Null without the rule. */
export function takeSpellingWords(
  change: Change,
): { words: SpellingWord[]; bySeat: string[][] } | null {
  const words = isSpellingGame(change) ? wordsOnOffer(change) : [];
  if (words.length === 0) return null;
  const { seats } = change.state;
  const spellers = seats.map(() => ({ attempts: [] }));
  const [plan = []] = planSpelling({ random: change.newRandom() }, words, [spellers]);
  const dealt = seats.map(({ spellingWords }, seat) =>
    spellingWords?.length ? spellingWords : (plan[seat] ?? []),
  );
  for (const seat of seats) delete seat.spellingWords;
  return {
    words: onceEach(dealt.flat()),
    bySeat: dealt.map((own) => own.map(({ word }) => word)),
  };
}

function taskOf(context: Context, seat: number | null): SpellingTask | null {
  const { match } = context.state;
  if (seat === null || !match?.spelling || match.end) return null;
  return dealtGameOf(context)?.spelling?.task(match.cards, seat) ?? null;
}

/** The word that a seat has the cards to lay. */
export function heldWordOf(context: Context, seat: number): string | undefined {
  const task = taskOf(context, seat);
  return task?.stage === 'held' ? task.word : undefined;
}

/** The word that a seat has been dealt and has not laid. */
export function secretWordOf(context: Context, seat: number | null): string | undefined {
  const task = taskOf(context, seat);
  return task && task.stage !== 'laid' ? task.word : undefined;
}

/** Whether any person has such a word. One whose seat a bot is minding may yet come back to it. */
export function hasWordToSpell(context: Context): boolean {
  return context.state.seats.some(({ memberId }, seat) => memberId && secretWordOf(context, seat));
}

/** The attempt of the person who plays a seat now, which may be one that is not yet noted. */
function attemptOf({ state }: Context, seat: number, task: SpellingTask): SeatAttempt | null {
  const { id: seatId, memberId, personId, bot } = state.seats[seat] ?? {};
  if (bot || !seatId || !memberId) return null;
  const { round, word } = task;
  const id = attemptId(state, round, { id: seatId, memberId, personId });
  const fresh = { id, seatId, memberId, personId, round, word, helped: false, helpSteps: 0 };
  return attemptsAt(state).find((attempt) => attempt.id === id) ?? { ...fresh, tries: [] };
}

function notedAttempt(change: Change, seat: number): SeatAttempt | null {
  const task = taskOf(change, seat);
  const attempt = task && attemptOf(change, seat, task);
  const attempts = attemptsAt(change.state);
  if (attempt && !attempts.includes(attempt)) attempts.push(attempt);
  return attempt;
}

/** So that a word which is dealt and never tried is known too. */
export function noteDealtWords(change: Change): void {
  for (const seat of change.state.seats.keys()) {
    if (secretWordOf(change, seat)) notedAttempt(change, seat);
  }
}

/** From the next round on, the seat is dealt these. */
export function replaceWords(change: Change, seat: number, words: SpellingWord[]): void {
  const { match } = change.state;
  const rule = dealtGameOf(change)?.spelling;
  if (!match?.spelling || match.end || !rule || words.length === 0) return;
  match.spelling.words = onceEach([...match.spelling.words, ...words]);
  const planned = words.map(({ word }) => word);
  match.cards = rule.replaceWords(match.cards, seat, planned).state;
}

/** Somebody who takes a seat in mid-round gets a new hand, if its word has gone or is not theirs. */
export function dealToNewcomer(
  change: Change,
  seat: number,
  isTheirs: (word: string) => boolean,
): void {
  const task = taskOf(change, seat);
  const attempt = task && attemptOf(change, seat, task);
  if (!attempt || attemptsAt(change.state).includes(attempt)) return;
  if (task.stage === 'held' && isTheirs(task.word)) return;
  const match = matchOf(change);
  match.cards = dealtGameOf(change)?.spelling?.dealAgain(match.cards, seat).state ?? match.cards;
}

function bringBack(change: Change, seat: number): void {
  const match = matchOf(change);
  match.cards = dealtGameOf(change)?.spelling?.bringBack(match.cards, seat).state ?? match.cards;
}

export function noteTry(change: Change, { seat, word }: NonNullable<Step<unknown>['tried']>): void {
  const attempt = notedAttempt(change, seat);
  if (!attempt || attempt.tries.at(-1) === word) return;
  const isRight = word === attempt.word;
  if (isRight || attempt.tries.length < MOST_TRIES) attempt.tries.push(word);
  if (!isRight) bringBack(change, seat);
}

export function noteHelp(change: Change, seat: number): SeatAttempt | null {
  const attempt = notedAttempt(change, seat);
  if (!attempt) return null;
  attempt.helped = true;
  bringBack(change, seat);
  return attempt;
}

export function takeSpellingHelp(change: Change, seat: number): Refusal | undefined {
  const attempt = heldWordOf(change, seat) && noteHelp(change, seat);
  if (!attempt) return NO_WORD;
  attempt.helpSteps = Math.min(HELP_STEPS, attempt.helpSteps + 1);
}

export function entryFor(context: Context, word: string): SpellingWord {
  const known = matchOf(context).spelling?.words.find((each) => each.word === word);
  return known ?? bareWord(word);
}

/** For the seat's own device to say aloud. */
export function wordToSay(context: Context, seat: number | null): Outcome<SpellingWord> {
  const word = secretWordOf(context, seat);
  return word ? succeed(entryFor(context, word)) : NO_WORD;
}

/** One letter, then half, then all but two. Help never spells the whole word. */
function lettersShown({ word, helpSteps }: SeatAttempt): number {
  const most = Math.max(1, word.length - 2);
  return Math.min(most, [0, 1, Math.ceil(word.length / 2)][helpSteps] ?? most);
}

export function spellingView(context: Context, seat: number | null): SpellingView | undefined {
  const task = taskOf(context, seat);
  const attempt = task && seat !== null && attemptOf(context, seat, task);
  if (!attempt) return undefined;
  const { word, tries, helpSteps } = attempt;
  const language = languageOf(context.state.rules);
  // Even a word that has been laid may be dealt again.
  const dealt = matchOf(context).spelling?.words.map((each) => each.word) ?? [];
  const isOthersWork = task.stage === 'laid' && !wasSpelled(attempt);
  return {
    stage: isOthersWork ? 'taken' : task.stage,
    clue: hiding(clueFor(entryFor(context, word), language), dealt, language),
    wrong: tries.filter((tried) => tried !== word),
    help:
      helpSteps > 0
        ? { steps: helpSteps, start: word.slice(0, lettersShown(attempt)), cards: task.cards }
        : null,
  };
}

export function attemptId(
  { match }: TableState,
  round: number,
  { id, personId, memberId }: Pick<Seat, 'id' | 'personId' | 'memberId'>,
): string {
  return [match?.id, round, id, personId ?? memberId].join('/');
}
