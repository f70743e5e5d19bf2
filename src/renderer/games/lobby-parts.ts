import type { GameId, GameOptions, TypesByGame } from '@shared/games';
import { defineAsyncComponent, type Component } from 'vue';
import { differences as spellitonyDifferences } from './spellitony/differences';
import { differences as wordSpielDifferences } from './wordspiel/differences';

/** What the lobby needs from a game. */
interface LobbyParts<Options> {
  /** Edits the game's own options, as its `v-model`. */
  OptionsEditor: Component;
  differences(options: Options): string[];
  /** The options that describe the host's own cards, which no preset changes. */
  ownCards(options: Options): Partial<Options>;
  hasDealer: boolean;
  /** Fetches the game's table ahead, so that the deal does not wait on Wi-Fi. */
  loadBoard(): Promise<unknown>;
}

const LOBBY_PARTS: { [Id in GameId]: LobbyParts<TypesByGame[Id]['options']> } = {
  wordspiel: {
    OptionsEditor: defineAsyncComponent(() => import('./wordspiel/OptionsEditor.vue')),
    differences: wordSpielDifferences,
    ownCards: ({ letterCounts }) => ({ letterCounts }),
    hasDealer: true,
    loadBoard: () => import('./wordspiel/WordSpielBoard.vue'),
  },
  spellitony: {
    OptionsEditor: defineAsyncComponent(() => import('./spellitony/OptionsEditor.vue')),
    differences: spellitonyDifferences,
    ownCards: ({ letterValues }) => ({ letterValues }),
    hasDealer: false,
    loadBoard: () => import('./spellitony/SpellitonyBoard.vue'),
  },
};

export function lobbyParts(game: GameId): LobbyParts<GameOptions> {
  return LOBBY_PARTS[game];
}
