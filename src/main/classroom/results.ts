import type { PupilAttempt } from '@shared/classroom/report';
import type { ProjectorView } from '@shared/classroom/views';
import { languageIn } from '@shared/languages';
import { givenAwayAmong } from '@shared/languages/giving-away';
import { wasSpelled, wasTried } from '@shared/languages/marks';
import { onceEach } from '@shared/languages/spelling';
import { sum } from '@shared/lists';
import { todayOn } from '@main/runtime/clock';
import { addPlayedWord, lessonAttempts, playedWords, saveAttempt } from '@main/storage/lessons';
import { wordsTriedBy } from '@main/storage/standings';
import { changedAttempts } from '@main/table/spelling';
import type { Change as TableChange, TableState } from '@main/table/state';
import { wordsBeingDictated } from './dictation';
import { groupOf, isPlaying } from './groups';
import { practisingPupils } from './practice';
import { listsInUse, wordsOfAllLists } from './spelling-groups';
import { type Context, joinedPupils, type RoomState } from './state';

// What a lesson takes from its tables, and what it shows of that to the whole class.

const SHORTEST_GOOD_WORD = 5;
const GOOD_WORDS_SHOWN = 12;

function listWordsIn(state: RoomState): string[] {
  return [...state.lesson.list, ...wordsOfAllLists(state)].map(({ word }) => word);
}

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
    const isOnList = listWordsIn(room.state).includes(word);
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
  const list = listWordsIn(state);
  const language = languageIn(lesson);
  // Practice also asks words from a pupil's earlier lists.
  const practising = practisingPupils(state).map(({ id }) => id);
  const older = played.length > 0 ? wordsTriedBy(database, practising, language.id) : [];
  const givenAwayBy = givenAwayAmong([...list, ...older], language);
  const names = new Map(joinedPupils(state).map(({ id, name }) => [id, name]));

  const showable = played.toReversed().flatMap(({ word, spelling, pupilId }) => {
    const name = names.get(pupilId ?? '');
    // Others may still have to spell *friend*, so *friends* stays off the projector too.
    if (!name || givenAwayBy(word).length > 0) return [];
    return [{ word, ...(spelling && { spelling }), name }];
  });
  // A young class's best words are its longest, however short.
  const longest = Math.max(...showable.map(({ word }) => word.length));
  const goodWords = showable
    .filter(({ word }) => word.length >= Math.min(longest, SHORTEST_GOOD_WORD))
    .slice(0, GOOD_WORDS_SHOWN);
  return {
    words: sum(played.map(({ times }) => times)),
    listWords: sum(played.filter(({ word }) => list.includes(word)).map(({ times }) => times)),
    goodWords,
  };
}

/** The words that pupils have been dealt at a table, and have yet to spell. */
function wordsInHand(state: RoomState, attempts: PupilAttempt[]): string[] {
  const dealt = attempts.filter(({ at }) => at === 'table');
  const latest = new Map(dealt.map((each) => [each.pupilId, each]));
  return [...latest.values()].flatMap((go) => {
    const group = groupOf(state, go.pupilId);
    return group && isPlaying(group) && !wasSpelled(go) ? [go.word] : [];
  });
}

/** A word waits for everybody who has it, and for any word whose spelling it would show. */
export function metWords({ state, database }: Context): string[] {
  // In practice, any word may come round again at any moment.
  if (practisingPupils(state).length > 0) return [];
  const attempts = lessonAttempts(database, state.lesson.id);
  const tried = attempts.filter(wasTried);
  const met = new Set(tried.map(({ pupilId, word }) => `${pupilId} ${word}`));
  const lists = listsInUse(state);
  const unmet = lists.flatMap(({ list, pupilIds }) =>
    list.words.filter(({ word }) => !pupilIds.every((id) => met.has(`${id} ${word}`))),
  );
  const language = languageIn(state.lesson);
  const secrets = new Set([
    ...unmet.map(({ word }) => word),
    ...wordsBeingDictated(state),
    ...wordsInHand(state, attempts),
  ]);
  const givenAwayBy = givenAwayAmong([...secrets], language);
  return onceEach(lists.flatMap(({ list }) => list.words))
    .filter(({ word }) => !secrets.has(word) && givenAwayBy(word).length === 0)
    .map(({ spelling }) => spelling)
    .sort(language.compare);
}
