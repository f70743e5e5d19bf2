import type { Component } from 'vue';
import type { GameEvent, GameView } from '@shared/games';
import type { TableView } from '@shared/views';
import type { Flight } from './hand/travel';

export interface Shortcut {
  keys: string[];
  does: string;
}

/** What the table needs from a game in order to show it. */
export interface GameUi<Types extends { view: GameView; event: GameEvent } = AnyGame> {
  /** Takes the game's view as its `game` prop, and fills a `TableLayout`. */
  Board: Component;
  /** A sentence for the log and for screen readers; null for an event not worth telling. */
  describe(event: Types['event'], names: readonly string[]): string | null;
  /** Why the game ended, in a sentence; null when that goes without saying. */
  ending(game: Types['view'], table: TableView): string | null;
  /** The seat's time has run out, and it has a few seconds for one last choice. */
  hasLastChoice?(game: Types['view'], seat: number): boolean;
  /** The cards that an event moved, given the view after it. Other events give none. */
  flights(event: Types['event'], game: Types['view']): Flight[];
  /** The game's own keys, for the shortcut sheet. */
  shortcuts: Shortcut[];
}

interface AnyGame {
  view: GameView;
  event: GameEvent;
}
