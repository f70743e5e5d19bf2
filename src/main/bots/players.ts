import type { GameId } from '@shared/games';
import { spellitonyPlayer } from '@main/games/spellitony/bot';
import { wordSpielPlayer } from '@main/games/wordspiel/bot';
import type { Player } from './player';

export const PLAYERS: Record<GameId, Player> = {
  wordspiel: wordSpielPlayer,
  spellitony: spellitonyPlayer,
};
