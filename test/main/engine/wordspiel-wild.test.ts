import { describe, expect, it } from 'vitest';
import { playTournament } from '@main/bots/simulation';
import { randomFromSeed } from '@main/engine/random';
import { wordSpielBot } from '@main/games/wordspiel/bot';
import { wordSpiel } from '@main/games/wordspiel/rules';
import { GAMES } from '@shared/games';
import { explainShortage, lettersOf, pickCards } from '@shared/games/cards';
import { presetRules } from '@shared/games/house-rules';
import { sum } from '@shared/lists';
import { cardsOf, Playing, wordSpielAt } from '../../support/positions';
import { dictionaryOf, mindOf, wordSpielSight } from '../bots/sights';

const at = (line: string, hands: string[], pile = 'ncs', wildCards = true) =>
  new Playing(wordSpiel, wordSpielAt(line, hands, { pile, wildCards }));
type Game = ReturnType<typeof at>;

const PLACE = { type: 'draw', choice: 'place' } as const;
const KEEP = { type: 'draw', choice: 'keep' } as const;
const hand = (game: Game, seat = 0) => lettersOf(game.view(seat).hand);
const turningFirst = (game: Game, seat = 0) => ({ ...KEEP, wild: game.view(seat).hand[0]!.id });

/** Seat 0 has turned its first card wild, has drawn a T, and is to play on from a C. */
function withWild(letters: string, pile = 'tcs') {
  const game = at('a', [letters, 'oo'], pile);
  return game.move(0, turningFirst(game)).move(1, PLACE);
}

describe('a wild card for no word', () => {
  it('follows the draw, and stays in the hand', () => {
    const game = at('a', ['qt', 'o']);
    game.move(0, turningFirst(game));
    expect([hand(game), game.view().active]).toEqual(['*tn', 1]);
    expect(game.events).toEqual([
      { type: 'card-kept', seat: 0 },
      { type: 'turned-wild', seat: 0 },
    ]);
  });

  it('makes the kept card wild too, beside a last card', () => {
    const game = at('a', ['q', 'o']);
    expect(hand(game.move(0, turningFirst(game)))).toBe('**');
  });

  it('is refused by the book, with another’s card, or without keeping', () => {
    const book = at('a', ['qt', 'o'], 'n', false);
    expect(book.refusal(0, turningFirst(book)).code).toBe('wordspiel.rule.noWild');
    const game = at('a', ['qt', 'o']);
    expect(game.refusal(0, turningFirst(game, 1)).code).toBe('illegal.notInHand');
    expect(game.refusal(0, { ...turningFirst(game), ...PLACE }).code).toBe(
      'wordspiel.rule.keepForWild',
    );
  });

  it('cannot be wasted by turning it again, or by a swap', () => {
    const game = withWild('qt');
    const again = turningFirst(game);
    expect(game.refusal(0, again).code).toBe('wordspiel.rule.alreadyWild');
    const swap = { type: 'swap', card: again.wild } as const;
    expect(game.move(0, PLACE).refusal(0, swap).code).toBe('wordspiel.rule.alreadyWild');
  });

  it('shows the letter that it stands for, and nobody ever sees its own', () => {
    const [one, other] = ['qt', 'zt'].map((letters) => {
      const game = withWild(letters).move(0, { type: 'play', word: 'cat' });
      expect(game.view().line.slice(-2)).toMatchObject([{ letter: 'a', wild: true }, {}]);
      const shown = [game.events, game.view(), game.view(0), game.view(1)];
      return JSON.stringify(shown, (key, value) => (key === 'id' ? 0 : value));
    });
    expect(one).toBe(other);
  });

  it('is wild again when a challenge sends it back', () => {
    const game = withWild('qt').move(0, { type: 'play', word: 'cxt' });
    expect(hand(game.settle(false))).toBe('t*ts');
  });

  it('has its own letter again after a reshuffle', () => {
    const game = withWild('qt', 'tc').move(0, { type: 'play', word: 'cat' });
    for (let turn = 1; turn <= 3; turn++) game.move(turn % 2, KEEP);
    const { pile, line, players } = game.state;
    expect(lettersOf(line)).toBe('t');
    const rest = [...pile, ...players.flatMap((player) => player.hand)];
    expect([...lettersOf(rest)].sort().join('')).toBe('acooqt');
    expect(rest.filter((card) => card.wild)).toEqual([]);
  });
});

it('real cards are spent first, and a shortage allows for wild ones', () => {
  expect(lettersOf(pickCards('tot', cardsOf('**to')).picked)).toBe('to*');
  expect(explainShortage('toot', 'oot', '*ot')).toBeNull();
  expect(explainShortage('cat', 'cat', '*a')).toEqual(explainShortage('cat', 'cat', 'ca'));
});

describe('a handicap of wild cards', () => {
  const dealt = (wildCards: number, spellingWords?: string[][]) =>
    wordSpiel.setUp({
      options: GAMES.wordspiel.book.options,
      seats: 2,
      handicaps: [{ wildCards }, {}],
      spellingWords,
      firstDealer: 0,
      random: randomFromSeed(1),
    }).state;
  const wilds = (state: ReturnType<typeof dealt>) =>
    state.players.map((player) => player.hand.filter(({ letter }) => letter === '*').length);

  it('turns that many of one hand, and changes no other card', () => {
    expect(wilds(dealt(2))).toEqual([2, 0]);
    expect(dealt(2).pile).toEqual(dealt(0).pile);
  });

  it('leaves the cards of a spelling word alone', () => {
    const state = dealt(5, [['quiz'], ['cat']]);
    expect([...lettersOf(state.players[0]!.hand)].sort().join('')).toBe('*****iquz');
  });
});

it('a bot with no word turns its most awkward card', () => {
  const sight = wordSpielSight('x', 'tq');
  const options = { ...sight.options, wildCards: true };
  const move = wordSpielBot.onTurn({ ...sight, options }, mindOf('wordspiel', 'easy'));
  expect(move).toEqual({ ...KEEP, wild: 1 });
});

it('two easy bots under Family have a word on two turns in three', () => {
  const standings = playTournament({
    rules: presetRules('wordspiel', 'family'),
    dictionary: dictionaryOf(),
    bots: ['easy', 'easy'],
    games: 50,
    seed: 1,
  });
  const wordless = sum(standings.map(({ wordlessTurns }) => wordlessTurns));
  expect(wordless / sum(standings.map(({ turns }) => turns))).toBeLessThanOrEqual(1 / 3);
});
