import type { GameId } from '@shared/games';
import type { Game } from '@main/engine/game';
import { spellitony } from './spellitony/rules';
import { wordSpiel } from './wordspiel/rules';

export const ENGINES = { wordspiel: wordSpiel, spellitony };

/** A game's rules, for a caller that carries its state without looking inside. */
export function engineFor(id: GameId): Game {
  return ENGINES[id];
}
