import type { GameId } from '@shared/games';
import type { Player } from '@main/engine/bot';
import type { Game } from '@main/engine/game';
import { spellitonyPlayer } from './spellitony/bot';
import { spellitony } from './spellitony/rules';
import { wordSpielPlayer } from './wordspiel/bot';
import { wordSpiel } from './wordspiel/rules';

export const PLAYERS: Record<GameId, Player> = {
  wordspiel: wordSpielPlayer,
  spellitony: spellitonyPlayer,
};

export const ENGINES = { wordspiel: wordSpiel, spellitony };

/** A game's rules, for a caller that carries its state without looking inside. */
export function engineFor(id: GameId): Game {
  return ENGINES[id];
}
