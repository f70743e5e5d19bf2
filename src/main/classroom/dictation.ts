import { type Card, pickCards } from '@shared/games/cards';
import { clueFor, hiding, wordsIn } from '@shared/languages/clue';
import { givenAwayAmong } from '@shared/languages/giving-away';
import { type Language, languageIn } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { DictationAction, PupilAction } from '@shared/classroom/actions';
import type {
  ProjectorDictation,
  PupilDictation,
  Question,
  TeacherDictation,
} from '@shared/classroom/dictation';
import type { Clue, SpellingWord } from '@shared/languages/spelling';
import { type HasRandom, shuffled } from '@main/engine/random';
import { newId } from '@main/runtime/tokens';
import { hasAttempt, saveAttempt } from '@main/storage/lessons';
import { cardsWithDecoys } from '@main/engine/decoys';
import { type Change, type Context, isPresent, joinedPupils, type RoomState } from './state';

/** The all-at-once round. The tables stand still for as long as there is one. */
export interface Dictation {
  id: string;
  /** In the order in which they are asked. */
  words: SpellingWord[];
  /** Which of them is being asked, counted from 1. */
  number: number;
  clue: Clue;
  cards: Card[];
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
    stop(state, dictation);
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
  const letters = languageIn(lesson).fold(word);
  if (letters === '') return refuse('dictation.noAnswer');
  if (pickCards(letters, dictation.cards).missing) return refuse('dictation.notTheCards');
  dictation.answers[pupilId] = letters;
  saveAnswer(change, dictation, pupilId);
  return succeed(undefined);
}

function start({ state, newRandom }: Change): Outcome {
  if (!state.list) return refuse('dictation.needsList');
  const source = { random: newRandom() };
  const { words: list } = state.list;
  // A round that was stopped goes on with the words that it had left.
  if (list.every(({ word }) => state.revealedWords.includes(word))) state.revealedWords = [];
  const left = list.filter(({ word }) => !state.revealedWords.includes(word));
  const language = languageIn(state.lesson);
  const words = unspoiledFirst(shuffled(source, left), language);
  state.dictation = asking({ id: newId(), words, number: 1 }, source, language);
  // "Eyes on me" would hide the cards that the pupils now need.
  state.paused = false;
  return succeed(undefined);
}

function asking(
  { id, words, number }: Pick<Dictation, 'id' | 'words' | 'number'>,
  source: HasRandom,
  language: Language,
): Dictation {
  const asked = itemAt(words, number - 1);
  // No order helps two words that are in each other's sentences.
  const toCome = words.slice(number).map(({ word }) => word);
  const clue = hiding(clueFor(asked, language), toCome, language);
  const cards = cardsWithDecoys(asked.word, source, language);
  return { id, words, number, clue, cards, answers: {}, revealed: false };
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
function stop(state: RoomState, dictation: Dictation): void {
  state.dictation = null;
  if (dictation.revealed || stoppedAt(state, dictation)) return;
  const stopped = { word: wordOf(dictation).word, key: questionKey(state, dictation) };
  state.stoppedWords = [...(state.stoppedWords ?? []), stopped];
}

function stoppedAt(state: RoomState, dictation: Dictation): StoppedWord | undefined {
  return state.stoppedWords?.find(({ word }) => word === wordOf(dictation).word);
}

function questionKey(state: RoomState, dictation: Dictation): string {
  return stoppedAt(state, dictation)?.key ?? `${dictation.id}/${dictation.number}`;
}

function reveal(change: Change, dictation: Dictation): void {
  const { state } = change;
  const { word } = wordOf(dictation);
  dictation.revealed = true;
  state.revealedWords.push(word);
  for (const pupilId of takingPart(change, dictation)) saveAnswer(change, dictation, pupilId);
  state.stoppedWords &&= state.stoppedWords.filter((each) => each.word !== word);
}

function moveOn({ state, newRandom }: Change, dictation: Dictation): void {
  const number = dictation.number + 1;
  const isOver = number > dictation.words.length;
  state.dictation = isOver
    ? null
    : asking({ ...dictation, number }, { random: newRandom() }, languageIn(state.lesson));
}

/** An answer is a result from the moment that it is sent. */
function saveAnswer({ state, database }: Change, dictation: Dictation, pupilId: string): void {
  const answer = dictation.answers[pupilId];
  const key = `${questionKey(state, dictation)}/${pupilId}`;
  // One that was sent before the round was stopped still stands.
  if (!answer && hasAttempt(database, state.lesson.id, key)) return;
  saveAttempt(database, state.lesson.id, {
    key,
    pupilId,
    at: 'dictation',
    word: wordOf(dictation).word,
    tries: answer ? [answer] : [],
    helped: false,
  });
}

function wordOf({ words, number }: Dictation): SpellingWord {
  return itemAt(words, number - 1);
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

function questionOf(dictation: Dictation): Question {
  const word = wordOf(dictation);
  return {
    number: dictation.number,
    of: dictation.words.length,
    clue: dictation.clue,
    spelling: dictation.revealed ? word.spelling : null,
  };
}

export function pupilDictation({ state }: Context, pupilId: string): PupilDictation | null {
  const { dictation } = state;
  if (!dictation) return null;
  const { id, cards, answers } = dictation;
  return { ...questionOf(dictation), id, cards, answer: answers[pupilId] ?? null };
}

export function projectorDictation(context: Context): ProjectorDictation | null {
  const { dictation } = context.state;
  return dictation && progressOf(context, dictation);
}

export function teacherDictation(context: Context): TeacherDictation | null {
  const { dictation } = context.state;
  if (!dictation) return null;
  const answers = answersOf(context.state, dictation);
  const [word, { clue }] = [wordOf(dictation), dictation];
  const asked = [{ word, clue, pupilIds: joinedPupils(context.state).map(({ id }) => id) }];
  return { ...progressOf(context, dictation), clue, word, asked, answers };
}

function progressOf(context: Context, dictation: Dictation): ProjectorDictation {
  const answers = Object.values(answersOf(context.state, dictation));
  const { word } = wordOf(dictation);
  return {
    ...questionOf(dictation),
    answered: answers.length,
    present: takingPart(context, dictation).length,
    right: dictation.revealed ? answers.filter((answer) => answer === word).length : null,
  };
}
