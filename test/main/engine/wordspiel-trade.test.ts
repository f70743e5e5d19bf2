import { describe, expect, it } from 'vitest';
import { wordSpielBot } from '@main/games/wordspiel/bot';
import { wordSpiel } from '@main/games/wordspiel/rules';
import { lettersOf } from '@shared/games/cards';
import { houseRulesSchema } from '@shared/games/schemas';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import { presetRules } from '@shared/games/house-rules';
import { Playing, wordSpielAt } from '../../support/positions';
import { cards, mindOf, wordSpielSight } from '../bots/sights';

const at = (line: string, hands: string[], pile = 'nes', trade = true) =>
  new Playing(wordSpiel, wordSpielAt(line, hands, { pile, trade }));
type Game = ReturnType<typeof at>;

const hand = (game: Game, seat = 0) => lettersOf(game.view(seat).hand);
const line = (game: Game) => lettersOf(game.view().line);
const tradingFirst = (game: Game, choice: 'keep' | 'place', seat = 0) =>
  ({ type: 'draw', choice, trade: game.view(seat).hand[0]!.id }) as const;

describe('a trade for no word', () => {
  it('follows the draw, tells nobody the letters, and uses no swap', () => {
    const game = at('a', ['qt', 'o']);
    game.move(0, tradingFirst(game, 'place'));
    expect([line(game), hand(game)]).toEqual(['an', 'et']);
    expect(game.events).toEqual([
      { type: 'card-placed', seat: 0, letter: 'n' },
      { type: 'swapped', seat: 0, trade: true },
    ]);
    expect(game.view().players[0]).toMatchObject({ swapsLeft: 3, faceDown: 1 });
    expect(game.view().active).toBe(1);
  });

  it('goes with a kept card too, and is declined by a plain draw', () => {
    const game = at('a', ['qt', 'o']);
    expect(hand(game.move(0, tradingFirst(game, 'keep')))).toBe('etn');
    expect(hand(at('a', ['qt', 'o']).move(0, { type: 'draw', choice: 'keep' }))).toBe('qtn');
  });

  it('is refused, draw and all, by the book, out of turn, or with another’s card', () => {
    const book = at('a', ['qt', 'o'], 'nes', false);
    expect(book.refusal(0, tradingFirst(book, 'place')).code).toBe('wordspiel.rule.noTrade');
    const game = at('a', ['qt', 'o']);
    expect(game.refusal(1, tradingFirst(game, 'place', 1)).code).toBe('illegal.notYourTurn');
    expect(game.refusal(0, tradingFirst(game, 'place', 1)).code).toBe('illegal.notInHand');
  });

  it('remakes an empty pile without the traded card, and is skipped with nothing to draw', () => {
    const game = at('a', ['qt', 'o'], 'n');
    game.move(0, tradingFirst(game, 'place'));
    expect([line(game), hand(game)]).toEqual(['n', 'at']);

    const bare = at('a', ['qt', 'o'], '');
    bare.move(0, tradingFirst(bare, 'place'));
    expect(bare.events).toEqual([{ type: 'draw-skipped', seat: 0 }]);
    expect([hand(bare), bare.view().active]).toEqual(['qt', 1]);
  });

  it('is still on offer when time is up, but is never made for a player', () => {
    const late = at('a', ['qt', 'o']).timeOut(0);
    expect(hand(late.move(0, tradingFirst(late, 'place')))).toBe('et');
    expect(hand(at('a', ['qt', 'o']).timeOut(0).timeOut(0))).toBe('qt');
  });

  it('ends the chance to challenge the word before, as any move does', () => {
    const game = at('a', ['tz', 'qo']).move(0, { type: 'play', word: 'at' });
    game.move(1, tradingFirst(game, 'keep', 1));
    expect(wordSpiel.openWord(game.state)).toBeNull();
  });

  it('is off in rules that do not mention it', () => {
    const family = presetRules('wordspiel', 'family');
    const released = JSON.stringify({
      ...family,
      options: { ...family.options, trade: undefined },
    });
    expect(houseRulesSchema.parse(JSON.parse(released)).options).toMatchObject({ trade: false });
  });
});

it.each([
  ['taqe', 'q', true],
  ['aeiot', 'i', true],
  ['ulg', 'g', true],
  ['allp', 'l', true],
  ['v', 'v', true],
  ['t', 't', false],
])('of %s, the suggestion is %s', (letters, letter, isWorthTrading) => {
  expect(suggestTrade(cards(letters))).toMatchObject({ card: { letter }, isWorthTrading });
});

it('a bot with no word trades only where the house allows it', () => {
  const move = (trade: boolean) => {
    const sight = wordSpielSight('x', 'vq');
    const options = { ...sight.options, trade };
    return wordSpielBot.onTurn({ ...sight, options }, mindOf('wordspiel', 'easy'));
  };
  expect(move(true)).toEqual({ type: 'draw', choice: 'place', trade: 1 });
  expect(move(false)).toEqual({ type: 'draw', choice: 'place' });
});
