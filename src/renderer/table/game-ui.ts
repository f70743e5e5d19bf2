import { type Component, inject, type InjectionKey, provide } from 'vue';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import type { GameEvent, GameOptions, GameView, RealCardsView } from '@shared/games';
import type { Language } from '@shared/languages';
import type { Message, PlainCode } from '@shared/i18n';
import type { Puzzle, PuzzleDeal, PuzzlePosition } from '@shared/library/puzzle';
import type { TableView } from '@shared/protocol/views';
import type { CardFace, CardPicture } from '@renderer/ui/cards/card-picture';
import type { Flight } from './hand/travel';

interface AnyGame {
  view: GameView;
  event: GameEvent;
  options: GameOptions;
  realCards?: { view: RealCardsView };
}

/** Everything that the page needs from a game. */
export interface GameUi<Types extends AnyGame = AnyGame> {
  /** Takes the game's view as its `game` prop, and fills a `TableLayout`. */
  Board: Component;
  /** Fetches the board ahead, so that the deal does not wait on Wi-Fi. */
  loadBoard(): Promise<unknown>;
  /** The same for a shared screen: it fills a `TvLayout`. */
  Tv: Component;
  /** Takes the view's `realCards` as its `game` prop, and fills a `RealCardsLayout`. */
  RealCardsBoard?: Component;
  /** Edits the options that matter with real cards, as its `v-model`, for a `language`. */
  RealCardsOptions?: Component;
  /** A line for the log, with any played word in a `<word>` tag; null if not worth telling. */
  describe(event: Types['event'], names: readonly string[]): Message | null;
  /** Why the game ended, in a sentence; null when that goes without saying. */
  ending(
    game: Types['view'] | NonNullable<Types['realCards']>['view'],
    table: TableView,
  ): string | null;
  /** The seat's time has run out, and it has a few seconds for one last choice. */
  hasLastChoice?(game: Types['view'], seat: number): boolean;
  /** The cards that an event moved, given the view after it. Other events give none. */
  flights(event: Types['event'], game: Types['view']): Flight[];
  /** The game's own keys, for the shortcut sheet. */
  shortcuts: Shortcut[];

  /** Edits the three or so options that families change, as its `v-model`. */
  OptionsEditor: Component;
  /** Edits the rest, which are folded away, for a `language`. */
  MoreOptionsEditor?: Component;
  /** What differs from the book, a few words each. */
  differences(options: Types['options'], language: Language): string[];
  hasDealer: boolean;

  /** One move in a few cards, by which a child can tell the game. */
  picture(language: Language): CardPicture;
  /** Its page of the rule book, which takes the `rules` in force. */
  RulesPage: Component;
  /** Who makes the game, in a sentence. */
  credit: PlainCode;
  /** What its rules ask of players with real cards, when a challenged word is not allowed. */
  refusedWord?: PlainCode;
  tutorial: Tutorial<Types['view'], Types['event']>;
  terms(rules: { options: Types['options'] }): GameTerms;
  puzzle?: PuzzleUi;
}

export interface PuzzleUi {
  /**
   * The cards and the composer, in the grid areas `centre` and `rail`. It takes `puzzle`, `position`
   * and `play`, has the slots `tools` and `actions`, and exposes `type(word)`.
   */
  Table: Component;
  /** What to do, in a sentence. */
  goal(puzzle: Puzzle): string;
  /** "3 words". */
  score(count: number): string;
  /** A score stands even if the player stops before the end. */
  mayStopEarly: boolean;
  /** What is left of a puzzle, as a deal of its own. */
  rest(puzzle: Puzzle, position: PuzzlePosition): PuzzleDeal;
}

export interface Shortcut {
  keys: string[];
  does: PlainCode;
}

/** How the coach speaks of one game, and draws its cards. */
export interface GameTerms {
  /** What a word is worth: "3 points". */
  worth(count: number): Message;
  /** By how much a word is better: "3 more points". */
  more(count: number): Message;
  boardName: PlainCode;
  /** How many of the board's cards to show, counting from its end. */
  boardCards: number;
  face: CardFace;
  /** The positions in a word of the cards that come from the hand. */
  fromHand(play: NonNullable<ReviewTurn['best']>, board: string): number[];
  /** Whether the last turn won the game by making no word, in a game where that can be. */
  wonByPassing?(record: GameRecord): boolean;
  /** What a turn is called, by its row on the score pad and its number among its player's there. */
  turnName(row: number, turn: number): Message;
}

/**
 * A tutorial never holds the player back. Its pages follow the turns that they take, whatever they
 * do with them, and name a word only while the cards can make it.
 */
export interface Tutorial<View = GameView, Event = GameEvent> {
  /** The first page is for before the turns begin, and then there is one for each turn. */
  pages(game: View, language: Language): TutorialPage[];
  hasBegun(game: View): boolean;
  /** The seat whose turn this event used up, if it did. */
  turnTakenBy(event: Event): number | null;
}

export interface TutorialPage {
  title: string;
  text: string;
  picture?: CardPicture;
}

const GAME_UI: InjectionKey<GameUi> = Symbol('game UI');

/** Hands a game to the table's parts, which know of no game themselves. */
export function provideGameUi(ui: GameUi): void {
  provide(GAME_UI, ui);
}

export function useGameUi(): GameUi {
  const ui = inject(GAME_UI);
  if (!ui) throw new Error('useGameUi() needs a provideGameUi() above it.');
  return ui;
}
