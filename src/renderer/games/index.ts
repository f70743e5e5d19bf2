import type { GameId } from '@shared/games';
import type { GameUi } from '@renderer/table/game-ui';
import { spellitonyUi } from './spellitony';
import { wordSpielUi } from './wordspiel';

const GAME_UI: Record<GameId, GameUi> = {
  wordspiel: wordSpielUi,
  spellitony: spellitonyUi,
};

export function gameUi(game: GameId): GameUi {
  return GAME_UI[game];
}
