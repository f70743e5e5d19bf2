import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import { heard } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Puzzle, PuzzleRequest } from '@shared/library/puzzle';
import type { Meaning, Verdict } from '@shared/languages/words';
import { desktop } from './desktop';
import { useTable } from './table';

/** Where a page gets its puzzles: from the desktop app, or else from the host of its table. */
export interface PuzzleSource {
  puzzle(request: PuzzleRequest): Promise<Outcome<Puzzle>>;
  /** By the game's own dictionary, whatever the house rules. Only a listed word may be played. */
  check(word: string, game: GameId, language: LanguageId): Promise<Outcome<Verdict>>;
  /** Null where there is no meaning, or no way to ask. */
  define(word: string, language: LanguageId): Promise<Meaning | null>;
}

/** A host from before puzzles cannot read the query, and says so in a programmer's words. */
function plainly<Value>(answer: Outcome<Value>): Outcome<Value> {
  const isUnread = !answer.ok && answer.why.code === 'text';
  return isUnread ? refuse('puzzleSource.oldHost') : answer;
}

const fromTable: PuzzleSource = {
  puzzle: async (request) => plainly(await useTable().ask({ type: 'puzzle', request })),

  async check(word, game, language) {
    const answer = plainly(
      await useTable().ask({ type: 'check-puzzle-word', game, word, language }),
    );
    if (!answer.ok) return answer;
    const said = answer.value;
    if (said.status === 'listed') return succeed(said);
    return succeed({ status: said.status, why: heard(said.why, said.reason) });
  },

  async define(word, language) {
    const answer = await useTable().ask({ type: 'define', word, language });
    return answer.ok ? answer.value : null;
  },
};

const library = desktop?.library;

export const puzzles: PuzzleSource = library
  ? {
      puzzle: (request) => library.puzzle(request),
      check: async (word, game, language) =>
        succeed(await library.checkPuzzleWord(word, game, language)),
      define: (word, language) => library.define(word, language),
    }
  : fromTable;
