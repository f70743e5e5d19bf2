import { crc32 } from 'node:zlib';
import type { HostMode } from '@shared/protocol/bridge';
import { languageIn } from '@shared/languages';
import { type Outcome, succeed } from '@shared/outcome';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import { isSameName } from '@shared/text';
import { indexAhead } from '@main/lexicon/host-lists';
import { defineWithLists } from '@main/lexicon/list-meanings';
import { spellingListOf } from '@main/lexicon/spelling-list';
import type { Dictionary } from '@main/lexicon/types';
import type { WordLines } from '@main/lexicon/word-lines';
import { findSpellingList, findWordList, readyMadeList } from '@main/library/spelling-lists';
import { linkDevice, peopleOfDevice } from '@main/storage/devices';
import { logFault } from '@main/storage/fault-log';
import { changePeople, hasUnsettledNamesake, mergePeople, readPeople } from '@main/storage/people';
import { matchPlayers, saveGame, withdrawGame } from '@main/storage/score-book';
import { updateSettings } from '@main/storage/settings';
import { keepVotedWords, listWordLists, type SavedList } from '@main/storage/word-lists';
import type { HostData } from '@main/table/ports';
import type { HostOptions } from './start';
import { rememberLetters, startingRules } from './starting-rules';

/** What a table needs from the data folder and the lexicon. Word lists are read once until refreshed. */
export function openHostData(
  { dataDir, database, lexicon }: Pick<HostOptions, 'dataDir' | 'database' | 'lexicon'>,
  mode: HostMode,
): Omit<HostData, 'api'> {
  let summaries: WordListSummary[] | undefined;
  let latest: { choice: string; dictionary: Dictionary } | undefined;
  const lists = new Map<string, Outcome<SavedList>>();
  /** By id. Words that a refresh finds unchanged keep their index. */
  const known = new Map<string, { words: WordLines; checksum: number }>();

  function read(id: string): Outcome<SavedList> {
    const list = findWordList({ database, lexicon }, id);
    if (!list.ok) return list;
    const { words } = list.value;
    const before = known.get(id);
    if (before?.words.text === words.text) return succeed({ ...list.value, words: before.words });
    known.set(id, { words, checksum: checksumOf(words) });
    indexAhead(list.value);
    return list;
  }

  function listWithId(id: string): Outcome<SavedList> {
    const list = lists.get(id) ?? read(id);
    lists.set(id, list);
    return list;
  }

  function usable(ids: readonly string[]): SavedList[] {
    return ids.map(listWithId).flatMap((list) => (list.ok ? [list.value] : []));
  }

  function refresh(): void {
    summaries = undefined;
    latest = undefined;
    lists.clear();
  }

  return {
    refresh,
    define: (word, listIds, language) =>
      defineWithLists(lexicon, usable(listIds), word, languageIn({ language })),
    isOffensiveName: (name, language) => lexicon.isOffensiveName(name, language),
    wordLists: () => (summaries ??= listWordLists(database)),
    readyMadeLists: (ids) =>
      ids
        .flatMap((id) => readyMadeList(lexicon, id) ?? [])
        .map(({ id, name, use, favoured, language, words }) => ({
          id,
          name,
          use,
          favoured,
          language,
          wordCount: words.length,
        })),
    rulesFor: (game) => startingRules(database, game, mode),
    saveGame: (record) => saveGame(database, record),
    withdrawGame: (id) => withdrawGame(database, id),
    people: () => readPeople(database),
    hasUnsettledNamesake: () => hasUnsettledNamesake(database),
    changePeople: (alter) => void changePeople(database, (people) => succeed(alter(people))),
    mergePeople: (keptId, goneId) => mergePeople(database, keptId, goneId),
    peopleOf: (deviceId) => peopleOfDevice(database, deviceId),
    linkDevice: (deviceId, personId) => void (deviceId && linkDevice(database, deviceId, personId)),
    playerNamed: (name) =>
      matchPlayers(database).find(
        (each) => !each.bot && !each.personId && isSameName(each.name, name),
      )?.name,
    logFault: (error) => logFault(dataDir, error),

    spellingList: (id) => findSpellingList({ database, lexicon }, id),
    spellingWords: (listIds, language) =>
      listsIn(language, usable(listIds)).flatMap((list) => {
        const asked = list.favoured && spellingListOf(list, lexicon);
        return asked && asked.ok ? asked.value.words : [];
      }),

    printOf(id) {
      const list = listWithId(id);
      if (!list.ok) return list;
      const { name, use } = list.value;
      return succeed({ name, fingerprint: `${use} ${known.get(id)?.checksum}` });
    },

    dictionary(choice) {
      const key = JSON.stringify(choice);
      if (latest?.choice === key) return latest.dictionary;
      latest = { choice: key, dictionary: lexicon.dictionary(choice, usable(choice.lists)) };
      return latest.dictionary;
    },

    keepWords(words, language) {
      refresh();
      return keepVotedWords(database, words, language);
    },

    rememberRules(rules) {
      const { game } = rules;
      if (rules.realCards) return rememberLetters(database, rules);
      const latest = { [game]: rules };
      updateSettings(
        database,
        mode === 'lan' ? { lastGame: game, rules: latest } : { soloRules: latest },
      );
    },

    rememberFair: (on) => void updateSettings(database, { fair: { [mode]: on } }),
  };
}

/** Of the words with commas between them, which is what saved games hold. */
function checksumOf({ text }: WordLines): number {
  const [newline, comma] = [0x0a, 0x2c];
  const bytes = Buffer.from(text).subarray(0, -1);
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === newline) bytes[at] = comma;
  return crc32(bytes);
}
