import type { GameEvent, GameView } from '@shared/games';
import type { CardPicture } from '@renderer/kit/cards/card-picture';

export interface LessonPage {
  title: string;
  text: string;
  picture?: CardPicture;
}

/**
 * A lesson never holds the player back. Its pages follow the turns that they take, whatever they
 * do with them, and name a word only while the cards can make it.
 */
export interface Lesson<View = GameView, Event = GameEvent> {
  /** The first page is for before the turns begin, and then there is one for each turn. */
  pages(game: View): LessonPage[];
  hasBegun(game: View): boolean;
  /** The seat whose turn this event used up, if it did. */
  turnTakenBy(event: Event): number | null;
}
