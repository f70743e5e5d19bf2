import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import { type Message, message } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import type { Flight } from '@renderer/table/hand/travel';

export function describe(event: WordSpielEvent, names: readonly string[]): Message | null {
  const nameOf = (seat: number): string => names[seat] ?? '';
  const name = 'seat' in event ? nameOf(event.seat) : '';
  const letter = 'letter' in event ? event.letter.toUpperCase() : '';
  const word = 'word' in event ? inCapitals(event.word) : '';
  switch (event.type) {
    case 'round-dealt':
      return message('wordspiel.log.dealt', { name: nameOf(event.dealer), round: event.round });
    case 'line-begun':
      return message('wordspiel.log.begun', { letter });
    case 'swapped':
      return message(event.trade ? 'wordspiel.log.traded' : 'wordspiel.log.swapped', { name });
    case 'turned-wild':
      return message('wordspiel.log.turnedWild', { name });
    case 'word-laid':
      return message('wordspiel.log.played', { name, word });
    case 'card-kept':
      return message('wordspiel.log.kept', { name });
    case 'card-placed':
      return message('wordspiel.log.placed', { name, letter });
    case 'draw-skipped':
      return message('wordspiel.log.noCard', { name });
    case 'taken-back':
      return message(event.drew ? 'wordspiel.log.tookBackAndDrew' : 'wordspiel.log.tookBack', {
        name,
        cards: event.cards,
      });
    case 'reshuffled':
      return message('wordspiel.log.reshuffled', { cards: event.cards });
    case 'stall-vote':
      return message('wordspiel.log.voted', { name });
    case 'round-scored':
      return event.out === null
        ? message('wordspiel.log.scored', { round: event.round })
        : message('wordspiel.log.wentOut', { name: nameOf(event.out), round: event.round });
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
