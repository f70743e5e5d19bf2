import type { WORD_CALLS } from '@shared/api/words';
import type { GameRecord } from '@shared/games/game-record';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import { type LanguageId, languageIn } from '@shared/languages';
import type { Analysis } from '@shared/library/analysis';
import { refuse, succeed } from '@shared/outcome';
import { defineWithLists } from '@main/lexicon/list-meanings';
import type { Dictionary } from '@main/lexicon/types';
import { Analyses } from '@main/library/analysis';
import { Puzzles } from '@main/library/puzzles';
import { findWordList } from '@main/library/spelling-lists';
import type { Caller } from '@main/runtime/ports';
import { readGame } from '@main/storage/score-book';
import { listWordLists, readGiven } from '@main/storage/word-lists';
import type { ApiContext, Handlers } from './handlers';

export type Coach = (record: GameRecord) => Promise<Analysis>;

/** With whichever of its word lists are still here. */
export function dictionaryFor(context: ApiContext, choice: DictionaryChoice): Dictionary {
  const lists = choice.lists.map((listId) => findWordList(context, listId));
  return context.lexicon.dictionary(
    choice,
    lists.flatMap((list) => (list.ok ? [list.value] : [])),
  );
}

/** Judges a game by its own dictionary. */
export function coachOf(context: ApiContext): Coach {
  const analyses = new Analyses();
  return (record) => analyses.of(record, () => dictionaryFor(context, record.rules.dictionary));
}

function languageFor({ table }: Caller, named?: LanguageId): LanguageId {
  return languageIn({ language: named ?? table?.language }).id;
}

export function wordHandlers(
  { database, lexicon, clock }: ApiContext,
  coach: Coach,
): Handlers<typeof WORD_CALLS> {
  const puzzles = new Puzzles((choice) => lexicon.dictionary(choice));
  return {
    define({ word, language: named }, caller) {
      const language = languageFor(caller, named);
      if (caller.table) return succeed(caller.table.define(word, language));
      const summaries = caller.access === 'guest' ? [] : listWordLists(database);
      const lists = summaries.map((list) => ({ ...list, given: readGiven(database, list.id) }));
      return succeed(defineWithLists(lexicon, lists, word, languageIn({ language })));
    },
    spellings: ({ words, language }, caller) =>
      succeed(lexicon.spellings(words, languageFor(caller, language))),
    puzzle: ({ request }, { access }) =>
      access === 'guest' ? puzzles.makeForGuest(request, clock.timeOfDay()) : puzzles.make(request),
    'check-puzzle-word': ({ word, game, language }) => succeed(puzzles.check(word, game, language)),
    async analyse({ matchId }, { table, access }) {
      const last = table?.record();
      if (last?.id === matchId) return succeed(await coach(last));
      if (table || access === 'guest' || access === 'teacher')
        return refuse('refused.reviewTooSoon');
      const saved = readGame(database, matchId);
      return saved.ok ? succeed(await coach(saved.value)) : saved;
    },
  };
}
