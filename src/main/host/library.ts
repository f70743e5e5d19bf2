import type { HostMode } from '@shared/bridge';
import type { GameId, HouseRules } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { type Outcome, succeed } from '@shared/outcome';
import type { WordListSummary } from '@shared/words';
import type { Lexicon, WordList } from '../lexicon/types';
import { saveGame } from '../storage/score-book';
import { readSettings, updateSettings } from '../storage/settings';
import { keepVotedWords, listWordLists, readWordList } from '../storage/word-lists';
import type { Library } from '../table/ports';

/** What a table needs from the data folder and the lexicon. Word lists are read once until refreshed. */
export function openLibrary(dataDir: string, lexicon: Lexicon, mode: HostMode): Library {
  let summaries: WordListSummary[] | undefined;
  let latest: { choice: string; found: ReturnType<Library['dictionary']> } | undefined;
  const lists = new Map<string, Outcome<WordList>>();

  function listWithId(id: string): Outcome<WordList> {
    const list = lists.get(id) ?? readWordList(dataDir, id);
    lists.set(id, list);
    return list;
  }

  function refresh(): void {
    summaries = undefined;
    latest = undefined;
    lists.clear();
  }

  return {
    refresh,
    define: (word) => lexicon.define(word),
    isOffensiveName: (name) => lexicon.isOffensiveName(name),
    wordLists: () => (summaries ??= listWordLists(dataDir)),
    rulesFor: (game) => startingRules(dataDir, game, mode),
    saveGame: (record) => (mode === 'lesson' ? succeed(undefined) : saveGame(dataDir, record)),

    dictionary(choice) {
      const key = JSON.stringify(choice);
      if (latest?.choice === key) return latest.found;
      const read = choice.lists.map(listWithId);
      const usable = read.flatMap((list) => (list.ok ? [list.value] : []));
      const problem = read.find((list) => !list.ok)?.reason ?? null;
      latest = { choice: key, found: { dictionary: lexicon.dictionary(choice, usable), problem } };
      return latest.found;
    },

    keepWords(words) {
      refresh();
      return keepVotedWords(dataDir, words);
    },

    rememberRules(rules) {
      // A game alone has hints that a game between people should not inherit.
      if (mode !== 'lan') return;
      updateSettings(dataDir, { lastGame: rules.game, rules: { [rules.game]: rules } });
    },
  };
}

function startingRules(dataDir: string, game: GameId, mode: HostMode): HouseRules {
  if (mode === 'lesson') return presetRules(game, 'family');
  const rules = readSettings(dataDir).rules[game] ?? presetRules(game);
  return mode === 'solo' && rules.hints === 'off' ? { ...rules, hints: 'free' } : rules;
}
