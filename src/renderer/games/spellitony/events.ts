import type { SpellitonyEvent, SpellitonyView } from '@shared/games/spellitony/types';
import { type Message, message, t } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import type { Flight } from '@renderer/table/hand/travel';

export function describe(event: SpellitonyEvent, names: readonly string[]): Message | null {
  const nameOf = (seat: number): string => names[seat] ?? '';
  const name = 'seat' in event ? nameOf(event.seat) : '';
  const letter = 'letter' in event ? event.letter.toUpperCase() : '';
  const word = 'word' in event ? inCapitals(event.word) : '';
  switch (event.type) {
    case 'hands-dealt':
      return message(event.deal === 1 ? 'spellitony.log.dealt' : 'spellitony.log.dealtAgain');
    case 'offer-made':
      return message('spellitony.log.answered', { name });
    case 'offers-shown': {
      if (event.opener === null) return message('spellitony.log.noOffers');
      const offers = event.points.map((points, seat) =>
        points === null
          ? t('spellitony.log.noOffer', { name: nameOf(seat) })
          : t('spellitony.log.offer', { name: nameOf(seat), points }),
      );
      return message('spellitony.log.offers', {
        offers: offers.join(', '),
        name: nameOf(event.opener),
      });
    }
    case 'word-made': {
      const { points, bonus } = event;
      return bonus
        ? message('spellitony.log.madeWithBonus', { name, word, points, bonus })
        : message('spellitony.log.made', { name, word, points });
    }
    case 'fresh-word':
      return message('spellitony.log.fresh', { word });
    case 'word-undone':
      return message('spellitony.log.undone', { name, word });
    case 'refilled':
      return null;
    case 'discarded':
      return event.took
        ? message('spellitony.log.tookFaceUp', { name, letter, took: event.took.toUpperCase() })
        : message('spellitony.log.tookFromDeck', { name, letter });
    case 'passed':
      return message('spellitony.log.passed', { name });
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
    case 'fresh-word':
      return [
        { from: 'table-word', to: 'deck', cards: event.old.length },
        { from: 'deck', to: 'table-word', cards: event.word.length },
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
