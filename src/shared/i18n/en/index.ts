import { type GameId, GAMES, type TypesByGame } from '@shared/games';
import { comfort } from './comfort';
import { book } from './book';
import { common } from './common';
import { daily } from './daily';
import { desktop } from './desktop';
import { dictation } from './dictation';
import { ending } from './ending';
import { fairness } from './fairness';
import { groups } from './groups';
import { handicapRules } from './handicap-rules';
import { host } from './host';
import { importing } from './importing';
import { joining } from './joining';
import { learning } from './learning';
import { library } from './library';
import { listWords } from './list-words';
import { lobby } from './lobby';
import { locale } from './locale';
import { menus } from './menus';
import { names } from './names';
import { people } from './people';
import { playing } from './playing';
import { progress } from './progress';
import { pupil } from './pupil';
import { puzzleSource } from './puzzle-source';
import { report } from './report';
import { room } from './room';
import { solving } from './solving';
import { spelling } from './spelling';
import { storage } from './storage';
import { story } from './story';
import { tableSettings } from './table-settings';
import { teaching } from './teaching';
import { words } from './words';
import { wordsIn } from './words-in';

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
  ...comfort,
  ...book,
  ...common,
  ...daily,
  ...desktop,
  ...dictation,
  ...ending,
  ...fairness,
  ...groups,
  ...handicapRules,
  ...host,
  ...importing,
  ...joining,
  ...learning,
  ...library,
  ...listWords,
  ...lobby,
  ...locale,
  ...menus,
  ...names,
  ...people,
  ...playing,
  ...progress,
  ...pupil,
  ...puzzleSource,
  ...report,
  ...room,
  ...solving,
  ...spelling,
  ...storage,
  ...story,
  ...tableSettings,
  ...teaching,
  ...words,
  ...wordsIn,
  ...games,
};
