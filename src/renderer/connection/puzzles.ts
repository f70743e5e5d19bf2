import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import { type Outcome, succeed } from '@shared/outcome';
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

const fromTable: PuzzleSource = {
  puzzle: (request) => useTable().ask({ type: 'puzzle', request }),
  check: (word, game, language) =>
    useTable().ask({ type: 'check-puzzle-word', game, word, language }),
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
