import { z } from 'zod';
import { GAME_IDS } from '@shared/games';
import {
  type Meaning,
  MOST_SPELLINGS_ASKED,
  type Spellings,
  type Verdict,
} from '@shared/languages/words';
import type { Analysis } from '@shared/library/analysis';
import type { Puzzle } from '@shared/library/puzzle';
import { puzzleRequestSchema } from '@shared/library/puzzle-schemas';
import { call, id, language, word } from './call';

/** The dictionary, puzzles and the coach. At a table, the language is the table's unless named. */
export const WORD_CALLS = {
  /** Begins with what the table's word lists say of the word; away from a table, any list. */
  define: call<Meaning | null>()('guest', { word, language }),
  /** The true spellings of folded words. */
  spellings: call<Spellings>()('guest', {
    words: z.array(word).max(MOST_SPELLINGS_ASKED),
    language,
  }),
  puzzle: call<Puzzle>()('guest', { request: puzzleRequestSchema }),
  /** By the game's own dictionary, whatever the house rules. */
  'check-puzzle-word': call<Verdict>()('guest', { game: z.enum(GAME_IDS), word, language }),
  /** What the coach makes of the table's last game; away from a table, one in the score book. */
  analyse: call<Analysis>()('guest', { matchId: id }),
};
