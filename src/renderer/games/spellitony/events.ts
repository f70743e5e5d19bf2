import type { SpellitonyEvent, SpellitonyView } from '@shared/games/spellitony/types';
import { counted } from '@shared/text';
import type { Flight } from '@renderer/table/hand/travel';

export function describe(event: SpellitonyEvent, names: readonly string[]): string | null {
  const name = 'seat' in event ? names[event.seat] : '';
  switch (event.type) {
    case 'hands-dealt':
      return event.deal === 1 ? 'The cards were dealt.' : 'The cards were dealt again.';
    case 'offer-made':
      return `${name} answered in secret.`;
    case 'offers-shown': {
      if (event.opener === null) return 'Nobody offered a word.';
      const offers = event.points.map((points, seat) => `${names[seat]} ${points ?? 'none'}`);
      return `The offers were: ${offers.join(', ')}. ${names[event.opener]} opens.`;
    }
    case 'word-made':
      return `${name} made ${event.word.toUpperCase()} for ${counted(event.points, 'point')}.`;
    case 'word-undone':
      return `${name} took ${event.word.toUpperCase()} back, and lost its points.`;
    case 'refilled':
      return null;
    case 'discarded': {
      const took = event.took ? `the face-up ${event.took.toUpperCase()}` : 'a card from the deck';
      return `${name} discarded ${event.letter.toUpperCase()} and took ${took}.`;
    }
    case 'passed':
      return `${name} made no word.`;
  }
}

export function flights(event: SpellitonyEvent, game: SpellitonyView): Flight[] {
  switch (event.type) {
    case 'hands-dealt':
      return game.players.map(({ cards }, seat) => ({ from: 'deck', to: seat, cards }));
    case 'word-made':
      return [
        { from: event.seat, to: 'table-word', cards: event.added.length },
        { from: 'table-word', to: event.seat, cards: event.taken.length },
      ];
    case 'word-undone':
      return [
        { from: event.seat, to: 'table-word', cards: game.word.length },
        { from: 'table-word', to: event.seat, cards: game.players[event.seat]?.cards ?? 0 },
      ];
    case 'refilled':
      return [{ from: 'deck', to: event.seat, cards: event.cards }];
    case 'discarded':
      return [
        { from: event.seat, to: 'face-up', cards: 1 },
        { from: event.took ? 'face-up' : 'deck', to: event.seat, cards: 1 },
      ];
    default:
      return [];
  }
}
