import type { ProjectorView } from '@shared/classroom/views';
import { languageIn } from '@shared/languages';
import { givenAwayAmong } from '@shared/languages/giving-away';
import { sum } from '@shared/lists';
import { todayOn } from '@main/runtime/clock';
import { addPlayedWord, playedWords, saveAttempt } from '@main/storage/lessons';
import { changedAttempts } from '@main/table/spelling';
import type { Change as TableChange, TableState } from '@main/table/state';
import { type Context, joinedPupils } from './state';

// What a lesson takes from its tables, and what it shows of that to the whole class.

const SHORTEST_GOOD_WORD = 5;
const GOOD_WORDS_SHOWN = 12;

/** Saves the tries and words of one change to a table, in that change's own transaction. */
export function saveResults(
  room: Context,
  lessonId: string,
  change: TableChange,
  before: TableState,
): void {
  const { database } = room;
  // The room has already saved the goes that it hands over.
  const attempts =
    change.state.handovers === before.handovers ? changedAttempts(change.state, before) : [];
  const day = todayOn(room.clock);
  for (const { id: key, memberId: pupilId, word, tries, helped } of attempts) {
    saveAttempt(database, lessonId, { key, pupilId, at: 'table', word, tries, helped, day });
  }

  const { rules, seats } = change.state;
  for (const event of change.events) {
    if (!('listed' in event) || !event.listed) continue;
    const { word } = event;
    const seat = seats[event.seat];
    if (!seat || seat.bot) continue;
    const dictionary = room.data.dictionary({ ...rules.dictionary, familyFilter: true });
    const isOnList = room.state.lesson.list.some((each) => each.word === word);
    // These go on the projector, so they must be words that the coach itself would offer.
    if (!isOnList && !dictionary.isOfferable(word)) continue;
    const spelling = isOnList ? undefined : dictionary.spellingOf(word);
    addPlayedWord(database, lessonId, seat.memberId, { word, spelling, times: 1 });
  }
}

export function projectorWords({
  database,
  state,
}: Context): Pick<ProjectorView, 'words' | 'listWords' | 'goodWords'> {
  const { lesson } = state;
  const played = playedWords(database, lesson.id);
  const list = lesson.list.map(({ word }) => word);
  const givenAwayBy = givenAwayAmong(list, languageIn(lesson));
  const names = new Map(joinedPupils(state).map(({ id, name }) => [id, name]));

  const goodWords: ProjectorView['goodWords'] = [];
  for (const { word, spelling, pupilId } of played.toReversed()) {
    const name = names.get(pupilId ?? '');
    // Others may still have to spell *friend*, so *friends* stays off the projector too.
    if (!name || word.length < SHORTEST_GOOD_WORD || givenAwayBy(word).length > 0) continue;
    goodWords.push({ word, ...(spelling && { spelling }), name });
    if (goodWords.length === GOOD_WORDS_SHOWN) break;
  }
  return {
    words: sum(played.map(({ times }) => times)),
    listWords: sum(played.filter(({ word }) => list.includes(word)).map(({ times }) => times)),
    goodWords,
  };
}
