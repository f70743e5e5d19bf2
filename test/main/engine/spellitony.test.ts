import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '@shared/languages';
import { message } from '@shared/i18n';
import { spellitony } from '@main/games/spellitony/rules';
import { randomFromSeed } from '@main/engine/random';
import { lettersOf } from '@shared/games/cards';
import { GAMES } from '@shared/games';
import { range } from '@shared/lists';
import { newSpellitony, Playing, spellitonyAt } from '../../support/positions';

const at = (...position: Parameters<typeof spellitonyAt>) =>
  new Playing(spellitony, spellitonyAt(...position));
type Game = ReturnType<typeof at>;

const BOOK = GAMES.spellitony.book;
const PASS = { type: 'pass' } as const;
const play = (word: string) => ({ type: 'play', word }) as const;
const offer = (word: string | null) => ({ type: 'offer', word }) as const;
const discardFirst = (game: Game, seat: number, take: 'deck' | 'face-up') =>
  ({ type: 'discard', card: game.view(seat).hand[0]!.id, take }) as const;
const sorted = (letters: string) => [...letters].sort().join('');
const hand = (game: Game, seat: number) => sorted(lettersOf(game.view(seat).hand));
const cells = (game: Game) => spellitony.scores(game.state).rows.map((row) => row.cells);

function loseTurns(game: Game, turns: number) {
  for (let turn = 0; turn < turns; turn++) game.timeOut(game.view().active!);
  return game;
}

describe('the cards', () => {
  it.each([1, 2] as const)('are one of each letter in each of %i sets, seven to a hand', (sets) => {
    const { deck, hands } = newSpellitony(3, { sets });
    const all = sorted(lettersOf([...deck, ...hands.flat()]));
    expect(all).toBe(LANGUAGES.en.alphabet.map((letter) => letter.repeat(sets)).join(''));
    expect(hands.map((each) => each.length)).toEqual([7, 7, 7]);
  });

  it('have the stated values, with two sets and no turn clock by default', () => {
    const values = LANGUAGES.en.alphabet
      .map((letter) => BOOK.options.letterValues[letter])
      .join('');
    expect(values).toBe('13321423164131138111144638');
    expect(BOOK).toMatchObject({ turnSeconds: 'off', options: { sets: 2 } });
  });

  it('serve three players a set', () => {
    expect(spellitony.obstacle({ ...BOOK.options, sets: 1 }, 3)).toBeNull();
    expect(spellitony.obstacle({ ...BOOK.options, sets: 1 }, 4)?.code).toBe(
      'spellitony.rule.oneSet',
    );
    expect(spellitony.obstacle(BOOK.options, 6)).toBeNull();
  });
});

describe('the opening', () => {
  it('goes to the word worth most: quiz scores 18, then quick 17 with the z in hand', () => {
    const game = at('', ['ckatbdf', 'quizvwx'], { deck: 'eeeeon' });
    game.move(0, offer('cat')).move(1, offer('quiz'));
    expect(game.view()).toMatchObject({ active: 0, chain: ['quiz'] });
    expect(hand(game, 1)).toBe('eeeevwx');

    game.move(0, play('quick'));
    expect(game.events[0]).toMatchObject({ points: 17, added: 'ck', taken: 'z' });
    expect(hand(game, 0)).toBe('abdfotz');
    expect(cells(game)).toEqual([
      [
        { points: 17, word: 'quick' },
        { points: 18, word: 'quiz' },
      ],
    ]);
  });

  it('keeps offers secret, and shows only the points of those that lose', () => {
    const game = at('', ['catbdfg', 'quizvwx', 'bbccddf']).move(0, offer('cat'));
    expect(game.view(0).offer).toEqual({ word: 'cat' });
    expect(JSON.stringify([game.events, game.view(1), game.view()])).not.toContain('cat');
    game.move(2, offer(null)).move(1, offer('quiz'));
    expect(game.events).toContainEqual({ type: 'offers-shown', points: [5, 18, null], opener: 1 });
    expect(JSON.stringify([game.events, game.view(1), game.view()])).not.toContain('cat');
  });

  it('takes one offer a seat, of a listed word that the hand can spell', () => {
    const game = at('', ['catbdfg', 'quizvwx']);
    expect(game.refusal(0, offer('bdf')).code).toBe('spellitony.rule.unlistedOffer');
    expect(game.refusal(0, offer('dog'))).toMatchObject({
      code: 'illegal.lacksLetter',
      values: { letter: 'O' },
    });
    expect(game.refusal(0, play('cat')).code).toBe('spellitony.rule.offerFirst');
    expect(game.move(0, offer('cat')).refusal(0, offer('bat')).code).toBe(
      'spellitony.rule.alreadyOffered',
    );
  });

  it('turns a missing offer into none', () => {
    const game = at('', ['catbdfg', 'quizvwx']).move(0, offer('cat')).timeOut(1);
    expect(game.view()).toMatchObject({ chain: ['cat'], active: 1 });
  });

  it('breaks a tie by the longer word, and then by lot', () => {
    const openers = (hands: string[]) =>
      range(20).map((seed) => {
        const game = new Playing(spellitony, {
          ...spellitonyAt('', hands),
          random: randomFromSeed(seed),
        });
        return game.move(0, offer(hands[0]!)).move(1, offer(hands[1]!)).state.opener;
      });
    expect(new Set(openers(['cat', 'stone']))).toEqual(new Set([1]));
    expect(new Set(openers(['cat', 'bat']))).toEqual(new Set([0, 1]));
  });

  it('deals again when nobody offers, and gives up after five deals', () => {
    const game = new Playing(spellitony, newSpellitony());
    const first = hand(game, 0);
    const noOffers = () => game.move(0, offer(null)).move(1, offer(null));
    expect(noOffers().view()).toMatchObject({ phase: 'offers', deal: 2 });
    expect(hand(game, 0)).not.toBe(first);
    range(3).forEach(noOffers);
    expect(spellitony.result(game.state)).toBeNull();
    expect(spellitony.result(noOffers().state)).toEqual({
      kind: 'abandoned',
      why: message('spellitony.rule.noOffers', { deals: 5 }),
    });
  });
});

describe('a turn', () => {
  it.each([
    ['rearranges', 'post', 6, 'abcefhs'],
    ['adds', 'stops', 7, 'abcefhx'],
    ['exchanges', 'shop', 8, 'abcefst'],
    ['does all three', 'chefs', 12, 'abopstx'],
  ])('%s, scores the whole word and draws back to seven', (_, word, points, after) => {
    const game = at('stop', ['abcefhs', 'z'], { deck: 'xy' }).move(0, play(word));
    expect(cells(game)[0]![0]).toEqual({ points, word });
    expect(hand(game, 0)).toBe(after);
  });

  it('never shortens the word, and keeps at least one table card', () => {
    const game = at('stop', ['handxyz', 'z']);
    expect(game.refusal(0, play('top')).code).toBe('spellitony.rule.tooShort');
    expect(game.refusal(0, play('hand')).code).toBe('spellitony.rule.keepACard');
    expect(game.refusal(1, play('post')).code).toBe('illegal.notYourTurn');
  });

  it('needs a word that has not stood in this game', () => {
    const game = at('stop', ['z', 'z']);
    expect(game.refusal(0, play('stop')).code).toBe('spellitony.rule.repeat');
    expect(game.move(0, play('post')).refusal(1, play('stop')).code).toBe('spellitony.rule.repeat');
  });

  it('has no one-letter words, and no abbreviations', () => {
    expect(at('', ['abcdefg', 'z']).refusal(0, offer('a')).code).toBe('verdict.tooShort');
    const game = at('pet', ['d', 'z']).move(0, play('dept'));
    expect(spellitony.openWord(game.state)).toMatchObject({ listed: false });
  });

  it('scores by the house’s own values', () => {
    const letterValues = { ...BOOK.options.letterValues, p: 50 };
    expect(at('stop', ['z', 'z'], { letterValues }).move(0, play('post')).events[0]).toMatchObject({
      points: 53,
    });
  });
});

describe('no word', () => {
  it('discards face up, takes the deck’s top card and scores nothing', () => {
    const game = at('stop', ['qa', 'zb'], { deck: 'xy' });
    expect(game.refusal(0, discardFirst(game, 0, 'face-up')).code).toBe('spellitony.rule.noFaceUp');
    expect(game.refusal(0, PASS).code).toBe('spellitony.rule.mustDiscard');
    game.move(0, discardFirst(game, 0, 'deck'));
    expect(game.events).toEqual([{ type: 'discarded', seat: 0, letter: 'q', took: null }]);
    expect([hand(game, 0), cells(game)[0]![0]]).toEqual(['ax', { points: 0 }]);
  });

  it('offers the face-up card that was on top before the discard', () => {
    const game = at('stop', ['qa', 'zb']);
    game.move(0, discardFirst(game, 0, 'deck'));
    game.move(1, discardFirst(game, 1, 'face-up'));
    expect(hand(game, 1)).toBe('bq');
    expect(game.view().faceUp).toMatchObject({ top: { letter: 'z' }, count: 1 });
  });

  it('passes when there is neither', () => {
    const game = at('stop', ['qa', 'zb'], { deck: '' });
    expect(game.refusal(0, discardFirst(game, 0, 'deck')).code).toBe('spellitony.rule.emptyDeck');
    expect(hand(game.move(0, PASS), 0)).toBe('aq');
  });

  it('never refills from the face-up pile', () => {
    const game = at('stop', ['qa', 'sb'], { deck: 'x' });
    game.move(0, discardFirst(game, 0, 'deck')).move(1, play('stops'));
    expect(game.view(1)).toMatchObject({
      hand: [{ letter: 'b' }],
      deckCount: 0,
      faceUp: { count: 1 },
    });
  });

  it('is what a time-out gives, with no discard and no draw', () => {
    const game = at('stop', ['qa', 'zb']).timeOut(0);
    expect([hand(game, 0), game.view().active, game.view().deckCount]).toEqual(['aq', 1, 12]);
  });
});

describe('an unlisted word', () => {
  const bluff = (deck = 'ey') => at('stop', ['xqabcdf', 'zb'], { deck }).move(0, play('sxqop'));

  it('is refilled only once it stands, before the next player takes a card', () => {
    expect(hand(bluff(), 0)).toBe('abcdft');
    expect(hand(bluff().settle(true), 0)).toBe('abcdeft');
    const game = bluff();
    game.move(1, discardFirst(game, 1, 'deck'));
    expect([hand(game, 0), hand(game, 1)]).toEqual(['abcdeft', 'by']);
  });

  it('has first claim on the deck’s last card', () => {
    const game = bluff('e');
    expect(game.view().canTake).toEqual({ deck: false, faceUp: false });
    expect(hand(game.move(1, PASS), 0)).toBe('abcdeft');
  });

  it('when refused is undone with its points, as a turn with no word and no draw', () => {
    const game = bluff().settle(false);
    expect(game.view()).toMatchObject({
      chain: ['stop'],
      active: 1,
      deckCount: 2,
      wordlessTurns: 1,
    });
    expect([lettersOf(game.view().word), hand(game, 0)]).toEqual(['stop', 'abcdfqx']);
    expect(cells(game)[0]![0]).toEqual({ points: 0 });
    expect(game.timeOut(1).move(0, play('sxqop')).view().chain).toEqual(['stop', 'sxqop']);
  });
});

describe('the end', () => {
  it('comes when a player has no cards left, once the word has stood', () => {
    const game = at('stop', ['s', 'zb'], { deck: '' }).move(0, play('stops'));
    expect(spellitony.openWord(game.state)).toMatchObject({ ends: true });
    expect(spellitony.result(game.state)).toBeNull();
    expect(game.settle(true).view()).toMatchObject({ phase: 'over', ending: 'out-of-cards' });
    expect(spellitony.scores(game.state).best).toBe('highest');
  });

  it('does not come when that word is refused, or the hand is owed a refill', () => {
    const refused = at('stop', ['x', 'zb'], { deck: '' }).move(0, play('stopx')).settle(false);
    expect(refused.view()).toMatchObject({ phase: 'turn', active: 1, ending: null });
    expect(at('stop', ['x', 'zb']).move(0, play('stopx')).view().phase).toBe('turn');
  });

  it('comes with a wordless circle, but only once everybody has had three turns', () => {
    const game = loseTurns(at('stop', ['q', 'z']), 4);
    expect(game.view().phase).toBe('turn');
    expect(loseTurns(game, 1).view()).toMatchObject({ phase: 'over', ending: 'no-words' });
  });

  it.each([1, 2, 3])('takes %i whole wordless circles if the house says so', (wordlessCircles) => {
    const game = loseTurns(at('stop', ['q', 'z'], { wordlessCircles }), 4).move(0, play('post'));
    expect(loseTurns(game, 2 * wordlessCircles - 1).view().phase).toBe('turn');
    expect(loseTurns(game, 1).view().phase).toBe('over');
  });

  it('comes after the time limit when all have had the same number of turns, the opening included', () => {
    expect(spellitony.timeLimitMs({ ...BOOK.options, timeLimitMinutes: 2 })).toBe(120_000);
    const game = at('stop', ['q', 'z', 'x']).windDown().move(0, play('post'));
    expect(game.view().phase).toBe('turn');
    expect(game.move(1, play('spot')).settle(true).view()).toMatchObject({
      phase: 'over',
      ending: 'time',
    });
    expect(cells(game)).toHaveLength(1);
  });
});
