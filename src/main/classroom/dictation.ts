import { type Card, pickCards } from '@shared/games/cards';
import { clueFor, hiding, wordsIn } from '@shared/languages/clue';
import { givenAwayAmong } from '@shared/languages/giving-away';
import { type Language, languageIn } from '@shared/languages';
import { listWordOf } from '@shared/library/list-entry';
import { itemAt, range } from '@shared/lists';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { DictationAction, PupilAction } from '@shared/classroom/actions';
import type {
  DictationProgress,
  ProjectorDictation,
  PupilDictation,
  Question,
  TeacherDictation,
} from '@shared/classroom/dictation';
import { type Clue, onceEach, type SpellingWord } from '@shared/languages/spelling';
import { type HasRandom, shuffled } from '@main/engine/random';
import { todayOn } from '@main/runtime/clock';
import { newId } from '@main/runtime/tokens';
import { hasAttempt, saveAttempt } from '@main/storage/lessons';
import { cardsWithDecoys } from '@main/engine/decoys';
import { listOf, listsIn, listsInUse } from './spelling-groups';
import {
  type Change,
  type Context,
  isPresent,
  joinedPupils,
  pupilOf,
  type RoomState,
} from './state';

/** One list's share of the round. */
interface Part {
  /** Left out by the releases, which had one list. */
  listId?: string;
  /** In the order in which they are asked. Every part has as many. */
  words: SpellingWord[];
  clue: Clue;
  cards: Card[];
}

/** The all-at-once round, with its first list's part. The tables stand still while there is one. */
export interface Dictation extends Part {
  id: string;
  otherParts?: Part[];
  /** Which word is being asked, counted from 1. */
  number: number;
  /** By pupil id. Nobody is told whether they are right, so a changed answer is no second try. */
  answers: Record<string, string>;
  revealed: boolean;
}

/** A word at which the round was stopped, with what the keys of its answers begin with. */
export interface StoppedWord {
  word: string;
  key: string;
}

/** A second press finds that its work is done, and changes nothing. */
export function performDictation(change: Change, action: DictationAction): Outcome {
  const { state } = change;
  const { dictation } = state;
  if (action.type === 'start-dictation') return dictation ? succeed(undefined) : start(change);
  if (!dictation) return succeed(undefined);

  if (action.type === 'end-dictation') {
    stopDictation(state);
  } else if (action.number === dictation.number) {
    if (!dictation.revealed) reveal(change, dictation);
    else if (action.type === 'next-word') moveOn(change, dictation);
  }
  return succeed(undefined);
}

export function answerDictation(
  change: Change,
  pupilId: string,
  { number, word }: Extract<PupilAction, { type: 'answer' }>,
): Outcome {
  const { dictation, lesson } = change.state;
  if (dictation?.number !== number || dictation.revealed) return refuse('dictation.over');
  const letters = listWordOf(word, languageIn(lesson));
  if (letters === '') return refuse('dictation.noAnswer');
  const { cards } = partOf(change.state, dictation, pupilId);
  if (pickCards(letters, cards).missing) return refuse('dictation.notTheCards');
  dictation.answers[pupilId] = letters;
  saveAnswer(change, dictation, pupilId);
  return succeed(undefined);
}

function start({ state, newRandom }: Change): Outcome {
  const inUse = listsInUse(state).map(({ list }) => list);
  const lists = inUse.length > 0 ? inUse : listsIn(state);
  if (lists.length === 0) return refuse('dictation.needsList');
  const source = { random: newRandom() };
  const all = onceEach(lists.flatMap(({ words }) => words));
  // A round that was stopped goes on with the words that it had left.
  const isLeft = ({ word }: SpellingWord): boolean => !state.revealedWords.includes(word);
  if (!all.some(isLeft)) state.revealedWords = [];
  const language = languageIn(state.lesson);
  const orders = lists.map(({ id, words }) => {
    const left = words.some(isLeft) ? words.filter(isLeft) : words;
    return { listId: id, words: unspoiledFirst(shuffled(source, left), language) };
  });
  // A shorter list goes round again, since to sit out would show who has it.
  const length = Math.max(...orders.map(({ words }) => words.length));
  const parts = orders.map(({ listId, words }) => ({
    listId,
    words: range(length).map((index) => itemAt(words, index % words.length)),
  }));
  state.dictation = asking({ id: newId(), number: 1 }, parts, source, language);
  // "Eyes on me" would hide the cards that the pupils now need.
  state.paused = false;
  state.practice = null;
  return succeed(undefined);
}

function asking(
  { id, number }: Pick<Dictation, 'id' | 'number'>,
  orders: Pick<Part, 'listId' | 'words'>[],
  source: HasRandom,
  language: Language,
): Dictation {
  const parts = orders.map(({ listId, words }): Part => {
    const asked = itemAt(words, number - 1);
    // No order helps two words that are in each other's sentences.
    const toCome = words.slice(number).map(({ word }) => word);
    const clue = hiding(clueFor(asked, language), toCome, language);
    return { listId, words, clue, cards: cardsWithDecoys(asked.word, source, language) };
  });
  const otherParts = parts.slice(1);
  return { ...itemAt(parts, 0), id, otherParts, number, answers: {}, revealed: false };
}

function partsOf(dictation: Dictation): Part[] {
  return [dictation, ...(dictation.otherParts ?? [])];
}

/** A latecomer whose list nobody else has joins in with the first. */
function partOf(state: RoomState, dictation: Dictation, pupilId: string): Part {
  const list = listOf(state, pupilOf(state, pupilId));
  return partsOf(dictation).find(({ listId }) => listId === list?.id) ?? dictation;
}

/**
 * A word is asked before any longer one that would show its spelling and, where it can be done,
 * before any sentence that would.
 */
function unspoiledFirst(words: SpellingWord[], language: Language): SpellingWord[] {
  const givenAwayBy = givenAwayAmong(
    words.map(({ word }) => word),
    language,
  );
  const bySentence = inOrder(words, (each) =>
    wordsIn(clueFor(each, language)).flatMap(givenAwayBy),
  );
  // This has the last say, since a sentence can hide a word and a spelling cannot.
  return inOrder(bySentence, ({ word }) =>
    givenAwayBy(word).filter((other) => other.length < word.length),
  );
}

/** Moves in front of each word those that must come `before` it. */
function inOrder(words: SpellingWord[], before: (each: SpellingWord) => string[]): SpellingWord[] {
  const unplaced = new Map(words.map((each) => [each.word, each]));
  const ordered: SpellingWord[] = [];

  function place(word: string): void {
    const each = unplaced.get(word);
    if (!each) return;
    unplaced.delete(word);
    before(each).forEach(place);
    ordered.push(each);
  }
  for (const { word } of words) place(word);
  return ordered;
}

/** A word that was not revealed is still the same question when it is asked again. */
export function stopDictation(state: RoomState): void {
  const { dictation } = state;
  state.dictation = null;
  if (!dictation || dictation.revealed) return;
  for (const part of partsOf(dictation)) {
    const { word } = wordOf(dictation, part);
    if (stoppedAt(state, word)) continue;
    const stopped = { word, key: questionKey(state, dictation, word) };
    state.stoppedWords = [...(state.stoppedWords ?? []), stopped];
  }
}

function stoppedAt(state: RoomState, word: string): StoppedWord | undefined {
  return state.stoppedWords?.find((each) => each.word === word);
}

function questionKey(state: RoomState, dictation: Dictation, word: string): string {
  return stoppedAt(state, word)?.key ?? `${dictation.id}/${dictation.number}`;
}

function reveal(change: Change, dictation: Dictation): void {
  const { state } = change;
  const words = wordsBeingDictated(state);
  dictation.revealed = true;
  state.revealedWords.push(...words);
  for (const pupilId of takingPart(change, dictation)) saveAnswer(change, dictation, pupilId);
  state.stoppedWords &&= state.stoppedWords.filter(({ word }) => !words.includes(word));
}

function moveOn({ state, newRandom }: Change, dictation: Dictation): void {
  const number = dictation.number + 1;
  const isOver = number > dictation.words.length;
  state.dictation = isOver
    ? null
    : asking(
        { id: dictation.id, number },
        partsOf(dictation),
        { random: newRandom() },
        languageIn(state.lesson),
      );
}

/** An answer is a result from the moment that it is sent. */
function saveAnswer(
  { state, database, clock }: Change,
  dictation: Dictation,
  pupilId: string,
): void {
  const answer = dictation.answers[pupilId];
  const { word } = wordOf(dictation, partOf(state, dictation, pupilId));
  const key = `${questionKey(state, dictation, word)}/${pupilId}`;
  // One that was sent still stands, though the round was stopped or its pupil's list has changed.
  if (dictation.revealed && hasAttempt(database, state.lesson.id, key)) return;
  saveAttempt(database, state.lesson.id, {
    key,
    pupilId,
    at: 'dictation',
    word,
    tries: answer ? [answer] : [],
    helped: false,
    day: todayOn(clock),
  });
}

function wordOf({ number }: Dictation, { words }: Part): SpellingWord {
  return itemAt(words, number - 1);
}

/** Those that are asked and not yet revealed. An answer that has been sent can still be changed. */
export function wordsBeingDictated({ dictation }: RoomState): string[] {
  if (!dictation || dictation.revealed) return [];
  return partsOf(dictation).map((part) => wordOf(dictation, part).word);
}

/** Without those of pupils who have since been removed. */
function answersOf(state: RoomState, { answers }: Dictation): Record<string, string> {
  const joined = new Set(state.attendance.map(({ pupilId }) => pupilId));
  return Object.fromEntries(Object.entries(answers).filter(([pupilId]) => joined.has(pupilId)));
}

/** Those who are here, and those who answered before they went. */
function takingPart(context: Context, { answers }: Dictation): string[] {
  const ids = joinedPupils(context.state).map(({ id }) => id);
  return ids.filter((id) => id in answers || isPresent(context, id));
}

function questionOf(dictation: Dictation, part: Part): Question {
  return {
    number: dictation.number,
    of: part.words.length,
    clue: part.clue,
    spelling: dictation.revealed ? wordOf(dictation, part).spelling : null,
  };
}

export function pupilDictation({ state }: Context, pupilId: string): PupilDictation | null {
  const { dictation } = state;
  if (!dictation) return null;
  const { id, answers } = dictation;
  const part = partOf(state, dictation, pupilId);
  return {
    ...questionOf(dictation, part),
    id,
    cards: part.cards,
    answer: answers[pupilId] ?? null,
  };
}

export function projectorDictation(context: Context): ProjectorDictation | null {
  const { dictation } = context.state;
  if (!dictation) return null;
  const progress = progressOf(context, dictation);
  return partsOf(dictation).length > 1 ? { ...progress, clue: null, spelling: null } : progress;
}

export function teacherDictation(context: Context): TeacherDictation | null {
  const { state } = context;
  const { dictation } = state;
  if (!dictation) return null;
  const pupilIds = joinedPupils(state).map(({ id }) => id);
  const asked = partsOf(dictation).map((part) => ({
    word: wordOf(dictation, part),
    clue: part.clue,
    pupilIds: pupilIds.filter((id) => partOf(state, dictation, id) === part),
  }));
  const answers = answersOf(state, dictation);
  return { ...progressOf(context, dictation), word: wordOf(dictation, dictation), asked, answers };
}

function progressOf(context: Context, dictation: Dictation): Question & DictationProgress {
  const { state } = context;
  const answers = Object.entries(answersOf(state, dictation));
  const isRight = ([pupilId, answer]: [string, string]): boolean =>
    answer === wordOf(dictation, partOf(state, dictation, pupilId)).word;
  return {
    ...questionOf(dictation, dictation),
    answered: answers.length,
    present: takingPart(context, dictation).length,
    right: dictation.revealed ? answers.filter(isRight).length : null,
  };
}
