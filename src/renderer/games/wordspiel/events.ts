import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import { counted } from '@shared/text';
import type { Flight } from '@renderer/table/hand/travel';

export function describe(event: WordSpielEvent, names: readonly string[]): string | null {
  const name = 'seat' in event ? names[event.seat] : '';
  switch (event.type) {
    case 'round-dealt':
      return `${names[event.dealer]} dealt round ${event.round}.`;
    case 'line-begun':
      return `The line begins with ${event.letter.toUpperCase()}.`;
    case 'swapped':
      return `${name} swapped a card.`;
    case 'word-laid':
      return `${name} played ${event.word.toUpperCase()}.`;
    case 'card-kept':
      return `${name} drew a card and kept it.`;
    case 'card-placed':
      return `${name} drew ${event.letter.toUpperCase()} and put it on the line.`;
    case 'draw-skipped':
      return `There was no card for ${name} to draw.`;
    case 'taken-back':
      return `${name} took back ${counted(event.cards, 'card')}${event.drew ? ' and drew one more' : ''}.`;
    case 'reshuffled':
      return `The old cards were shuffled into a new pile of ${event.cards}.`;
    case 'stall-vote':
      return `${name} voted to score the round now.`;
    case 'round-scored':
      return event.out === null
        ? `Round ${event.round} was scored as it stood.`
        : `${names[event.out]} went out in round ${event.round}.`;
  }
}

/** More card backs than this in the air would only be a blur. */
const MOST_RESHUFFLED = 12;

export function flights(event: WordSpielEvent, game: WordSpielView): Flight[] {
  switch (event.type) {
    case 'round-dealt':
      return game.players.map(({ cards }, seat) => ({ from: 'pile', to: seat, cards }));
    case 'line-begun':
    case 'card-placed':
      return [{ from: 'pile', to: 'line', cards: 1 }];
    case 'swapped':
    case 'card-kept':
      return [{ from: 'pile', to: event.seat, cards: 1 }];
    case 'word-laid':
      return [{ from: event.seat, to: 'line', cards: event.word.length - event.overlap }];
    case 'taken-back':
      return [
        { from: 'line', to: event.seat, cards: event.cards },
        { from: 'pile', to: event.seat, cards: event.drew ? 1 : 0 },
      ];
    case 'reshuffled':
      return [{ from: 'line', to: 'pile', cards: Math.min(event.cards, MOST_RESHUFFLED) }];
    default:
      return [];
  }
}
