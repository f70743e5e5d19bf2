import type { GameId } from '@shared/games';
import type { Player } from './player';
import { spellitonyPlayer } from './spellitony';
import { wordSpielPlayer } from './wordspiel';

export const PLAYERS: Record<GameId, Player> = {
  wordspiel: wordSpielPlayer,
  spellitony: spellitonyPlayer,
};
