import { isDeepStrictEqual } from 'node:util';
import { givesAway } from '@shared/languages/clue';
import { languageIn } from '@shared/languages';
import type { ProjectorView } from '@shared/classroom/views';
import type { LogEntry } from '@shared/protocol/views';
import { attemptsAt } from '@main/table/spelling';
import type { TableState } from '@main/table/state';
import { gamesIn, type GroupGame } from './groups';
import { type Change, pupilOf, type RoomState } from './state';

// What a lesson takes from its tables. Their journals are the source, and taking the same thing twice
// changes nothing, so a crash between the two loses nothing.

export interface GoodWord {
  word: string;
  pupilId: string;
}

interface SavedTable {
  state: TableState;
  log: readonly LogEntry[];
}

const SHORTEST_GOOD_WORD = 5;
const GOOD_WORDS_KEPT = 12;

export function takeResults(change: Change, game: GroupGame, table: SavedTable): void {
  const { state, data } = change;
  if (game.lessonId !== state.lesson.id) return;
  takeAttempts(state, table.state);

  const dictionary = data.dictionary({ ...game.rules.dictionary, familyFilter: true });
  for (const laid of wordsLaidSince(game.counted, table)) {
    const listed = state.lesson.list.find(({ word }) => word === laid.word);
    // These go on the wall, so they are words that the coach itself would offer.
    if (!listed && !dictionary.isOfferable(laid.word)) continue;
    countWord(state, laid.word, listed ? undefined : dictionary.spellingOf(laid.word));
    if (isGood(state, laid.word)) {
      state.goodWords = [laid, ...state.goodWords].slice(0, GOOD_WORDS_KEPT);
    }
  }
  game.counted = Math.max(game.counted, table.log.at(-1)?.n ?? 0);
}

/** From the journal of a table that will not be opened again. */
export function takeLastAttempts(state: RoomState, table: TableState): void {
  const game = gamesIn(state).find(({ tableId }) => tableId === table.id);
  if (game?.lessonId === state.lesson.id && !game.over) takeAttempts(state, table);
}

function takeAttempts(state: RoomState, table: TableState): void {
  const { attempts } = state.lesson;
  for (const { id: key, memberId: pupilId, word, tries, helped } of attemptsAt(table)) {
    if (!pupilOf(state, pupilId)) continue;
    const attempt = { key, pupilId, at: 'table' as const, word, tries: [...tries], helped };
    const index = attempts.findLastIndex((each) => each.key === key);
    if (isDeepStrictEqual(attempts[index], attempt)) continue;
    // The report goes by a pupil's latest go, which may have been dealt before an all-at-once round.
    if (index >= 0) attempts.splice(index, 1);
    attempts.push(attempt);
  }
}

/** Pupils' words, oldest first. The log is read backwards, to know when a bot had each seat. */
function wordsLaidSince(counted: number, { state, log }: SavedTable): GoodWord[] {
  const isBot = state.seats.map(({ bot }) => bot !== null);
  const laid: GoodWord[] = [];
  for (const entry of log.filter(({ n }) => n > counted).reverse()) {
    if (entry.type === 'bot-seated' || entry.type === 'bot-left') {
      isBot[entry.seat] = entry.type === 'bot-left';
    } else if ('listed' in entry && entry.listed && !isBot[entry.seat]) {
      const pupilId = state.seats[entry.seat]?.memberId;
      if (pupilId) laid.unshift({ word: entry.word, pupilId });
    }
  }
  return laid;
}

function countWord({ lesson }: RoomState, word: string, spelling?: string): void {
  const known = lesson.played.find((each) => each.word === word);
  if (known) known.times++;
  else lesson.played.push({ word, ...(spelling && { spelling }), times: 1 });
}

function isGood(state: RoomState, word: string): boolean {
  const isNew = !state.goodWords.some((good) => good.word === word);
  return word.length >= SHORTEST_GOOD_WORD && isNew && !spellsListWord(state, word);
}

/** Others may still have to spell *friend*, so *friends* stays off the wall too. */
function spellsListWord({ lesson }: RoomState, text: string): boolean {
  return lesson.list.some(({ word }) => givesAway(text, word, languageIn(lesson)));
}

/** Latest first. The list may have changed since they were laid. */
export function goodWordsIn(state: RoomState): ProjectorView['goodWords'] {
  return state.goodWords.flatMap(({ word, pupilId }) => {
    const pupil = pupilOf(state, pupilId);
    if (!pupil || spellsListWord(state, word)) return [];
    const spelling = state.lesson.played.find((each) => each.word === word)?.spelling;
    return [{ word, ...(spelling && { spelling }), name: pupil.name }];
  });
}
