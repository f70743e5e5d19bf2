import { type GameId, GAMES, type TypesByGame } from '@shared/games';
import { backups } from './backups';
import { common } from './common';
import { connection } from './connection';
import { desktop } from './desktop';
import { home } from './home';
import { importing } from './importing';
import { judge } from './judge';
import { library } from './library';
import { lobby } from './lobby';
import { practising } from './practising';
import { pupil } from './pupil';
import { puzzles } from './puzzles';
import { realCards } from './real-cards';
import { refusals } from './refusals';
import { review } from './review';
import { storage } from './storage';
import { table } from './table';
import { teacher } from './teacher';
import { tutorial } from './tutorial';

type GamesEnglish = {
  [Id in GameId]: (english: TypesByGame[Id]['english']) => void;
}[GameId] extends (english: infer All) => void
  ? All
  : never;

const games: GamesEnglish = Object.assign(
  {},
  ...Object.values(GAMES).map(({ english }) => english),
);

/**
 * Every sentence that a player sees, in ICU MessageFormat. A page fetches its own locale's instead:
 * scripts/build/catalogues.ts empties this module for it.
 */
export const ENGLISH = {
  ...backups,
  ...common,
  ...connection,
  ...desktop,
  ...home,
  ...importing,
  ...judge,
  ...library,
  ...lobby,
  ...practising,
  ...pupil,
  ...puzzles,
  ...realCards,
  ...refusals,
  ...review,
  ...storage,
  ...table,
  ...teacher,
  ...tutorial,
  ...games,
};
