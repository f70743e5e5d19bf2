import { describe, expect, it } from 'vitest';
import { message } from '@shared/i18n';
import { randomFromSeed } from '@main/engine/random';
import { wordSpiel } from '@main/games/wordspiel/rules';
import { countOf, lettersOf } from '@shared/games/cards';
import { GAMES } from '@shared/games';
import { range } from '@shared/lists';
import { newWordSpiel, Playing, wordSpielAt } from '../../support/positions';

const at = (...position: Parameters<typeof wordSpielAt>) =>
  new Playing(wordSpiel, wordSpielAt(...position));
type Game = ReturnType<typeof at>;

const play = (word: string, overlap?: number) => ({ type: 'play', word, overlap }) as const;
const KEEP = { type: 'draw', choice: 'keep' } as const;
const PLACE = { type: 'draw', choice: 'place' } as const;
const READY = { type: 'ready' } as const;
const VOTE = { type: 'score-now' } as const;
const swapFirst = (game: Game, seat: number) =>
  ({ type: 'swap', card: game.view(seat).hand[0]!.id }) as const;
const line = (game: Game) => lettersOf(game.view().line);
const hand = (game: Game, seat: number) => lettersOf(game.view(seat).hand);
const sorted = (letters: string) => [...letters].sort().join('');

function allReady(game: Game) {
  for (const seat of wordSpiel.awaited(game.state).seats) game.move(seat, READY);
  return game;
}

function drawTurns(game: Game, turns: number) {
  for (let turn = 0; turn < turns; turn++) game.move(game.view().active!, PLACE);
  return game;
}

describe('the start of a round', () => {
  it('uses 110 cards, in the stated counts', () => {
    const { pile, players } = newWordSpiel();
    const letters = lettersOf([...pile, ...players.flatMap((player) => player.hand)]);
    const counts = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => countOf(letter, letters));
    expect(letters).toHaveLength(110);
    expect(counts.join(' ')).toBe('9 2 4 4 13 2 3 3 8 1 2 5 3 6 8 3 1 7 6 7 4 2 2 1 3 1');
  });

  it.each([2, 3, 4, 5, 6])('deals ten cards to each of %i players', (seats) => {
    const view = wordSpiel.view(newWordSpiel(seats), 0);
    expect(view.players.map((player) => player.cards)).toEqual(range(seats).map(() => 10));
    expect(view).toMatchObject({ pileCount: 110 - 10 * seats, rounds: 5, line: [] });
  });

  it('turns up the top card once all are ready, and the dealer’s left starts', () => {
    const game = new Playing(wordSpiel, { ...newWordSpiel(3), firstDealer: 0 });
    const top = game.state.pile.at(-1);
    game.move(2, READY).move(0, READY);
    expect(game.view()).toMatchObject({ phase: 'ready', line: [] });
    expect(game.refusal(0, READY).code).toBe('wordspiel.rule.alreadyReady');
    expect(game.refusal(1, PLACE).code).toBe('illegal.notYourTurn');
    expect(game.move(1, READY).view()).toMatchObject({ line: [top], dealer: 0, active: 1 });
  });

  it('counts a seat as ready when its time ends', () => {
    const game = new Playing(wordSpiel, newWordSpiel());
    expect(game.timeOut(0).timeOut(1).view().phase).toBe('turn');
  });

  it('picks the first dealer at random unless the host has picked one', () => {
    const dealers = (firstDealer: number | null) =>
      range(30).map((seed) => {
        const setup = { options: GAMES.wordspiel.book.options, seats: 3, firstDealer };
        return wordSpiel.setUp({ ...setup, random: randomFromSeed(seed) }).state.firstDealer;
      });
    expect(new Set(dealers(null))).toEqual(new Set([0, 1, 2]));
    expect(new Set(dealers(1))).toEqual(new Set([1]));
  });

  it('refuses a deck too small for the hands and a first card', () => {
    const options = (cards: number) => ({
      ...GAMES.wordspiel.book.options,
      letterCounts: { a: cards },
    });
    expect(wordSpiel.obstacle(options(20), 2)).toMatchObject({
      code: 'wordspiel.rule.smallDeck',
      values: { needed: 21, cards: 20 },
    });
    expect(wordSpiel.obstacle(options(21), 2)).toBeNull();
  });
});

describe('a turn', () => {
  it.each([
    ['a', 'alien', 'lien', 'alien'],
    ['alien', 'energy', 'ergy', 'alienergy'],
    ['fun', 'no', 'o', 'funo'],
    ['fun', 'unite', 'ite', 'funite'],
    ['fun', 'funny', 'ny', 'funny'],
    ['tone', 'toner', 'r', 'toner'],
  ])('on %s, %s takes %s from the hand and draws nothing', (before, word, cards, after) => {
    const game = at(before, [`${cards}z`, 'q']).move(0, play(word));
    expect([line(game), hand(game, 0)]).toEqual([after, 'z']);
    expect(game.view()).toMatchObject({ active: 1, pileCount: 12 });
  });

  it('reaches back across earlier words', () => {
    const game = at('t', ['onrz', 'ez']).move(0, play('ton')).move(1, play('one'));
    const { lastWord } = game.move(0, play('toner')).view();
    expect(lastWord).toEqual({ seat: 0, word: 'toner', start: 0, laidFrom: 4, end: 5 });
  });

  it('sheds most cards unless the player chooses, or the hand cannot pay', () => {
    expect(line(at('ana', ['nalogz', 'q']).move(0, play('analog')))).toBe('ananalog');
    expect(line(at('ana', ['nalogz', 'q']).move(0, play('analog', 3)))).toBe('analog');
    expect(line(at('ana', ['logz', 'q']).move(0, play('analog')))).toBe('analog');
  });

  it('lays the one of two equal cards that the player chose', () => {
    const game = at('a', ['ttz', 'q']);
    const second = game.view(0).hand[1]!;
    game.move(0, { ...play('at'), cards: [second.id] });
    expect(game.view().line[1]).toEqual(second);
  });

  it('says what is wrong with a word that does not fit', () => {
    const game = at('alien', ['eryz', 'so']);
    expect(game.refusal(0, play('energy'))).toMatchObject({
      code: 'illegal.lacksLetter',
      values: { word: 'ENERGY', letter: 'G' },
    });
    expect(game.refusal(0, play('rye')).code).toBe('wordspiel.rule.noJoin');
    expect(game.refusal(0, play('lien')).code).toBe('wordspiel.rule.addsNothing');
    expect(game.refusal(0, play('energy', 3)).code).toBe('wordspiel.rule.noJoinThere');
    expect(game.refusal(1, play('no')).code).toBe('illegal.notYourTurn');
  });

  it('allows a word again, unless the house forbids repeats', () => {
    const twice = (noRepeats: boolean) =>
      at('t', ['otz', 'otz'], { noRepeats }).move(0, play('tot'));
    expect(line(twice(false).move(1, play('tot')))).toBe('totot');
    expect(twice(true).refusal(1, play('tot')).code).toBe('wordspiel.rule.repeat');
  });
});

describe('a challenge that succeeds', () => {
  it('gives the cards back with one more, and the turn is over', () => {
    const game = at('a', ['xqzb', 'm'], { pile: 'e' }).move(0, play('axq'));
    expect(wordSpiel.openWord(game.state)).toMatchObject({ seat: 0, listed: false, ends: false });
    game.settle(false);
    expect([line(game), sorted(hand(game, 0))]).toEqual(['a', 'beqxz']);
    expect(game.view()).toMatchObject({ active: 1, lastWord: null });
  });

  it('undoes a word that went out, and the round goes on', () => {
    const game = at('a', ['xq', 'm']).move(0, play('axq'));
    expect(wordSpiel.awaited(game.state).seats).toEqual([]);
    expect(game.state.points).toEqual([]);
    expect(game.settle(false).view()).toMatchObject({ phase: 'turn', active: 1 });
    expect(hand(game, 0)).toHaveLength(3);
  });

  it('gives the next player a whole turn, even after their time had run out', () => {
    const game = at('a', ['xqz', 'mb']).move(0, play('axq')).timeOut(1).settle(false);
    expect(line(game.move(1, play('am')))).toBe('am');
  });
});

describe('no word', () => {
  it('keeps the top card unseen by others, or puts it on the line to be built on', () => {
    const kept = at('a', ['t', 'oz'], { pile: 'nx' }).move(0, KEEP);
    expect([line(kept), hand(kept, 0)]).toEqual(['a', 'tn']);
    expect(kept.events).toEqual([{ type: 'card-kept', seat: 0 }]);

    const placed = at('a', ['t', 'osz'], { pile: 'nx' }).move(0, PLACE);
    expect(placed.refusal(1, play('as')).code).toBe('wordspiel.rule.noJoin');
    expect(line(placed.move(1, play('no')))).toBe('ano');
  });

  it('leaves ten seconds to choose after a time-out, and then places the card', () => {
    const game = at('a', ['tz', 'o'], { pile: 'nx' }).timeOut(0);
    expect(wordSpiel.awaited(game.state)).toMatchObject({ seats: [0], seconds: 10 });
    expect(game.refusal(0, play('at')).code).toBe('wordspiel.rule.timeUp');
    expect(hand(new Playing(wordSpiel, game.state).move(0, KEEP), 0)).toBe('tzn');
    expect(line(game.timeOut(0))).toBe('an');
  });
});

describe('swaps', () => {
  it('lay the old card face down and take the top card, three times a round', () => {
    const game = at('a', ['t', 'qb'], { pile: 'xyzw' });
    game.move(1, swapFirst(game, 1));
    expect(hand(game, 1)).toBe('xb');
    expect(game.view().players[1]).toMatchObject({ faceDown: 1, swapsLeft: 2 });
    game.move(1, swapFirst(game, 1));
    game.move(1, swapFirst(game, 1));
    expect(game.refusal(1, swapFirst(game, 1)).code).toBe('wordspiel.rule.noSwaps');
  });

  it('are for before the round or another’s turn', () => {
    const dealt = new Playing(wordSpiel, newWordSpiel());
    expect(dealt.move(0, swapFirst(dealt, 0)).events).toEqual([{ type: 'swapped', seat: 0 }]);
    const game = at('a', ['t', 'q']);
    expect(game.refusal(0, swapFirst(game, 0)).code).toBe('wordspiel.rule.swapLater');
    expect(game.refusal(1, swapFirst(game, 0)).code).toBe('illegal.notInHand');
    expect(game.move(0, play('at')).refusal(1, swapFirst(game, 1)).code).toBe(
      'wordspiel.rule.swapLater',
    );
  });

  it('neither close the open word nor make a move late', () => {
    const game = at('a', ['tz', 'q']).move(0, play('at'));
    const before = wordSpiel.awaited(game.state);
    game.move(0, swapFirst(game, 0));
    expect(wordSpiel.openWord(game.state)?.word).toBe('at');
    expect(wordSpiel.awaited(game.state)).toEqual(before);
  });
});

describe('an empty pile', () => {
  const onTable = (game: Game) => sorted(lettersOf(game.state.pile) + hand(game, 1).slice(1));

  it('is remade, when a card is next needed, from all but the last two words', () => {
    const game = at('xc', ['atgz', 'enq'], { pile: '' });
    game.move(0, play('cat')).move(1, play('ten'));
    expect(game.move(0, play('eng')).view().pileCount).toBe(0);
    game.move(1, KEEP);
    expect(game.events[0]).toEqual({ type: 'reshuffled', cards: 3 });
    expect([line(game), onTable(game)]).toEqual(['teng', 'acx']);
  });

  it('keeps from the earliest letter of either word, with the cards placed since', () => {
    const game = at('xt', ['orzz', 'nq'], { pile: 'e' });
    game.move(0, play('to')).move(1, play('on')).move(0, PLACE).move(1, KEEP);
    expect([line(game), hand(game, 1)]).toEqual(['tone', 'qx']);
  });

  it('keeps only the last card when there has been no word', () => {
    const game = at('xyz', ['a', 'b'], { pile: '' }).move(0, KEEP);
    expect(line(game)).toBe('z');
  });

  it('takes in face-down cards but not the one being swapped, and swaps stay used', () => {
    const game = at('a', ['t', 'q'], { pile: 'x' });
    game.move(1, swapFirst(game, 1));
    game.move(1, swapFirst(game, 1));
    expect(hand(game, 1)).toBe('q');
    expect(game.view().players[1]).toMatchObject({ faceDown: 1, swapsLeft: 1 });
  });

  it('keeps only the last card if the last two words would free nothing', () => {
    const game = at('c', ['atz', 'q'], { pile: '' }).move(0, play('cat')).move(1, KEEP);
    expect([line(game), onTable(game)]).toEqual(['t', 'ac']);
  });

  it('spares a word still open to challenge, with its overlap', () => {
    const game = at('c', ['atz', 'xqk'], { pile: '' }).move(0, play('cat')).move(1, play('txq'));
    game.move(1, swapFirst(game, 1));
    expect(line(game)).toBe('txq');
    expect(line(game.settle(false))).toBe('t');
    expect(hand(game, 1)).toHaveLength(4);
  });

  it('refuses a swap and skips a draw when nothing can be freed', () => {
    const game = at('a', ['t', 'q'], { pile: '' });
    expect(game.refusal(1, swapFirst(game, 1)).code).toBe('wordspiel.rule.nothingToSwap');
    expect(game.move(0, KEEP).events).toEqual([{ type: 'draw-skipped', seat: 0 }]);
    expect(game.view().active).toBe(1);
  });
});

describe('the end of a round', () => {
  it('scores a point for each card left, and the deal moves left', () => {
    const game = at('a', ['t', 'qz', 'xxx']).move(0, play('at')).settle(true);
    expect(game.events).toEqual([{ type: 'round-scored', round: 1, out: 0, points: [0, 2, 3] }]);
    const next = allReady(game).view(0);
    expect(next).toMatchObject({ phase: 'ready', round: 2, dealer: 0, pileCount: 80, line: [] });
    expect(next.players[0]).toMatchObject({ cards: 10, swapsLeft: 3 });
  });

  it('ends the game after the last round, where fewest points is best', () => {
    const game = at('a', ['t', 'qz'], { rounds: 1 }).move(0, play('at')).settle(true);
    expect(wordSpiel.result(game.state)).toEqual({ kind: 'finished' });
    const { best, rows } = wordSpiel.scores(game.state);
    expect({ best, rows }).toEqual({
      best: 'lowest',
      rows: [
        {
          heading: message('wordspiel.row', { number: 1 }),
          dealer: 1,
          cells: [{ points: 0 }, { points: 2 }],
        },
      ],
    });
  });

  it('plays one round for each player if the house says so', () => {
    expect(newWordSpiel(4, { rounds: 'one-each' }).rounds).toBe(4);
  });

  it('ends the game with this round when wound down', () => {
    const game = at('a', ['t', 'qz']).windDown();
    expect(wordSpiel.result(game.state)).toBeNull();
    expect(game.move(0, play('at')).settle(true).view().phase).toBe('over');
  });
});

describe('a stalled round', () => {
  it('may be scored by a majority of the people after three wordless circles', () => {
    const game = drawTurns(at('a', ['q', 'jj', 'vvv']), 8);
    expect(game.refusal(0, VOTE)).toMatchObject({
      code: 'wordspiel.rule.notStalled',
      values: { circles: 3 },
    });
    expect(drawTurns(game, 1).move(0, VOTE).move(0, VOTE).view().stallVotes).toEqual([0]);
    expect(game.move(2, VOTE).events.at(-1)).toMatchObject({ out: null, points: [1, 2, 3] });
  });

  it('gives bots no vote', () => {
    const game = drawTurns(at('a', ['q', 'j', 'v']), 9);
    game.people = [0];
    expect(game.refusal(1, VOTE).code).toBe('wordspiel.rule.noVote');
    expect(game.move(0, VOTE).view().phase).toBe('scored');
  });

  it('counts a refused word as none, and starts again when one stands', () => {
    const stalled = () => drawTurns(at('a', ['tqz', 'j'], { pile: 'aaaaaaaa' }), 6);
    expect(stalled().move(0, play('aq')).settle(false).view().stallVotes).toEqual([]);
    expect(stalled().move(0, play('at')).move(1, PLACE).view().stallVotes).toBeNull();
  });

  it('is scored by itself after twenty circles', () => {
    const game = drawTurns(at('a', ['q', 'j']), 39);
    expect(game.view().phase).toBe('turn');
    expect(drawTurns(game, 1).view().phase).toBe('scored');
  });
});
