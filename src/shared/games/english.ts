import { english as spellitony } from './spellitony/en';
import { english as wordSpiel } from './wordspiel/en';

/**
 * Each game's part of the catalogue, whose codes begin with its id. It is apart from `GAMES`, which
 * every page loads.
 */
export const GAMES_ENGLISH = { ...wordSpiel, ...spellitony };
