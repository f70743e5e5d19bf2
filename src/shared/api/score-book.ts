import { z } from 'zod';
import { GAME_IDS } from '@shared/games';
import type { GameRecord } from '@shared/games/game-record';
import type { Analysis } from '@shared/library/analysis';
import type { GamesPage, PlayerStats } from '@shared/library/score-book';
import type { AccuracyTrend, Progress } from '@shared/library/progress';
import { call, id, name, once } from './call';
import type { OfferedFile } from './files';

/** Another host's bad record is no fault of the page, so the handler refuses it and says why. */
const record = z.custom<GameRecord>();
/** A `BookPlayer`'s. */
const key = z.string().max(2000);

export const SCORE_BOOK_CALLS = {
  /** Keeps a game that finished at somebody else's table. */
  'save-game': call()('host', { record }),
  /** The newest `limit` games with `search` in a player's name, the table's or the game's. */
  'find-games': call<GamesPage>()('host', { search: z.string().max(200), limit: z.int().min(0) }),
  'read-game': call<GameRecord>()('host', { matchId: id }),
  /** What the coach makes of a finished game, from any table. */
  'analyse-game': call<Analysis>()('host', { record }),
  'delete-game': call()('host', { matchId: id }),
  'delete-all-games': once(call()('host', {})),
  /** Every game, as one CSV file. */
  'export-games': call<OfferedFile>()('host', {}),
  /** Everybody who is remembered or has played, those with most games first, and then the bots. */
  'player-stats': call<PlayerStats[]>()('host', {}),
  /** How a player has done against the bots: one of the book's, or whoever goes by a name. */
  'player-progress': call<Progress>()('host', {
    who: z.union([z.object({ key }), z.object({ name })]),
  }),
  'accuracy-trend': call<AccuracyTrend>()('host', { key, game: z.enum(GAME_IDS) }),
  /** Gives the player's key, which may have changed. */
  'rename-player': once(call<string>()('host', { key, name })),
  /** Makes one player of two, with the name and look of `intoKey`. Gives that player's key. */
  'merge-players': once(call<string>()('host', { key, intoKey: key })),
  /** Forgets a person, and takes their name off their games. The games stay. */
  'delete-player': once(call()('host', { key })),
};
