import { type Outcome, succeed } from '@shared/outcome';
import {
  misspellingsOf,
  type RecordedWord,
  type SpellingRecord,
  usualSlipsIn,
  weeksOf,
} from '@shared/spelling/record';
import { isSecure } from '@shared/spelling/standing';
import type { Database } from '@main/storage/database';
import { goesOfLatestWeeks, lastListOf } from '@main/storage/practice';
import {
  allStandings,
  hasStaleStandings,
  type KnownWord,
  latestGoes,
  settleStandings,
} from '@main/storage/standings';

/** More than a page can show. The words after these are listed without their misspellings. */
const MOST_EXPLAINED = 60;

function recorded({ language, asked: { word, spelling } }: KnownWord): RecordedWord {
  return { language, word, spelling };
}

/** One child's page. */
export function spellingRecordOf(database: Database, personId: string): Outcome<SpellingRecord> {
  if (hasStaleStandings(database, personId)) {
    const settled = database.write(() => succeed(settleStandings(database, personId)));
    if (!settled.ok) return settled;
  }
  const known = allStandings(database, personId);
  const toLearn = known
    .filter((each) => !isSecure(each))
    .map((each, at) => ({
      language: each.language,
      word: each.asked.word,
      spelling: each.asked.spelling,
      isMissed: each.misses > 0,
      misspellings:
        at < MOST_EXPLAINED
          ? misspellingsOf(latestGoes(database, personId, each.language, each.asked.word))
          : [],
    }));
  const goes = goesOfLatestWeeks(database, personId);
  return succeed({
    hasPractised: goes.some(({ at }) => at === 'practice') || !!lastListOf(database, personId),
    secure: known
      .filter(isSecure)
      .map(recorded)
      .sort((one, other) => one.spelling.localeCompare(other.spelling, 'en')),
    toLearn,
    usualSlips: usualSlipsIn(toLearn),
    weeks: weeksOf(goes),
  });
}
