import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { engineFor } from '@main/games';
import type { Context, Game, Step } from '@main/engine/game';
import { type HasRandom, pickOne, randomBelow, randomFromSeed } from '@main/engine/random';
import type { SpellitonyState } from '@main/games/spellitony/state';
import type { WordSpielState } from '@main/games/wordspiel/state';
import { type Card, lettersOf } from '@shared/games/cards';
import { GAMES, type GameId, type GameMove, type GameOptions } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGES } from '@shared/languages';
import { range, sum } from '@shared/lists';
import { testLexicon } from '../../support/lexicon';

/** Far more than the safeguards let any game last. */
const MOST_STEPS = 30_000;

const dictionary = () => testLexicon().dictionary(presetRules('wordspiel').dictionary);

const letterTables = (most: number) =>
  fc.record(Object.fromEntries(LANGUAGES.en.alphabet.map((letter) => [letter, fc.nat(most)])), {
    noNullPrototype: true,
  });

/** Any move at all, often a legal one: real words, bluffs, and other people's cards. */
function someMove(dice: HasRandom, game: Game, state: unknown, seat: number, options: GameOptions) {
  const position = game.position(state, seat);
  const { hand, game: id } = game.view(state, seat);
  const card =
    hand.length > 0 && randomBelow(dice, 5) > 0 ? pickOne(dice, hand) : { id: 1, letter: 'q' };
  const plays = position ? game.plays(position, options, dictionary().legalWords()) : [];
  const word = plays.length > 0 ? pickOne(dice, plays).word : null;
  const board = position?.board ?? 'e';
  const moves: Record<GameId, GameMove[]> = {
    wordspiel: [
      { type: 'ready' },
      { type: 'score-now' },
      { type: 'swap', card: card.id },
      { type: 'draw', choice: pickOne(dice, ['keep', 'place', 'place'] as const) },
      { type: 'draw', choice: pickOne(dice, ['keep', 'place'] as const), trade: card.id },
      { type: 'draw', choice: pickOne(dice, ['keep', 'place'] as const), wild: card.id },
      { type: 'play', word: board.slice(-1) + card.letter },
      { type: 'play', word: word ?? 'zebra' },
    ],
    spellitony: [
      { type: 'offer', word },
      { type: 'pass' },
      { type: 'discard', card: card.id, take: pickOne(dice, ['deck', 'face-up'] as const) },
      { type: 'play', word: board + card.letter },
      { type: 'play', word: word ?? 'zebra' },
    ],
  };
  return pickOne(dice, moves[id]);
}

/** Plays at random to the end, and hands every step to `check`. */
function playOut<State>(
  id: GameId,
  { options, seats, seed }: { options: GameOptions; seats: number; seed: number },
  check: (step: Step<State>) => void,
) {
  const game = engineFor(id);
  const dice = { random: randomFromSeed(seed + 1) };
  const context: Context = { judge: (word) => dictionary().verdict(word), people: range(seats) };
  let step = game.setUp({ options, seats, firstDealer: null, random: randomFromSeed(seed) });

  for (let steps = 0; !game.result(step.state); steps++) {
    if (steps > MOST_STEPS) throw new Error('The game did not end.');
    // Frozen, so that any function which changes its argument throws, a refused move included.
    const state = freeze(step.state);
    const open = game.openWord(state);
    const awaited = game.awaited(state).seats;
    const roll = randomBelow(dice, 20);
    let take: (from: unknown) => Step<unknown> | null;
    let offered: Card[] = [];
    if (open && (open.ends || roll < 4)) {
      take = (from) => game.settleWord(from, open.listed || roll % 2 === 0);
    } else if (roll === 19) {
      const seat = pickOne(dice, awaited);
      take = (from) => game.timeOut(from, seat);
    } else {
      const seat = roll < 7 ? randomBelow(dice, seats) : pickOne(dice, awaited);
      const move = someMove(dice, game, state, seat, options);
      if (move.type === 'offer') offered = game.view(state, seat).hand;
      take = (from) => {
        const outcome = game.apply(from, seat, move, context);
        return outcome.ok ? outcome.value : null;
      };
    }
    const taken = take(state);
    if (!taken) continue;
    step = taken;

    // Events go to everybody, so no card that stays hidden may make any difference to them.
    const seen = cardsIn([game.view(state, null), game.view(step.state, null), offered]);
    expect(take(withOnlyLettersOf(seen, state))?.events).toEqual(step.events);
    check(step as Step<State>);
  }
}

function cardsIn(value: unknown): Card[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'letter' in value ? [value as Card] : Object.values(value).flatMap(cardsIn);
}

function withOnlyLettersOf(seen: Card[], state: unknown) {
  const ids = new Set(seen.map(({ id }) => id));
  const copy = JSON.parse(JSON.stringify(state));
  for (const card of cardsIn(copy)) if (!ids.has(card.id)) card.letter = '?';
  return copy;
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

function expectWholeDeck(cards: Card[], size: number) {
  expect([cards.length, new Set(cards.map(({ id }) => id)).size]).toEqual([size, size]);
}

/** Scrambling all that a seat may not know must leave its view as it was. */
function expectBlindTo<State>(id: GameId, state: State, seat: number | null, scrambled: State) {
  const game = engineFor(id);
  expect(JSON.stringify(game.view(scrambled, seat))).toBe(JSON.stringify(game.view(state, seat)));
}

const unknown = (cards: Card[]) => cards.map(() => ({ id: -1, letter: '?' }));
const table = { seats: fc.integer({ min: 2, max: 6 }), seed: fc.nat() };

describe('random games of WordSpiel', () => {
  const houseRules = fc.record({
    rounds: fc.integer({ min: 1, max: 2 }),
    handSize: fc.integer({ min: 5, max: 12 }),
    swaps: fc.nat(5),
    wildCards: fc.boolean(),
    trade: fc.boolean(),
    noRepeats: fc.boolean(),
    letterCounts: fc.oneof(fc.constant(GAMES.wordspiel.book.options.letterCounts), letterTables(3)),
  });

  it.each([
    ['by the book', fc.constant(GAMES.wordspiel.book.options), 4],
    ['with the trade', fc.constant({ ...GAMES.wordspiel.book.options, rounds: 1, trade: true }), 4],
    ['under any house rules', houseRules, 30],
  ])('%s keep every card, keep their secrets, and end', (_, options, numRuns) => {
    const property = fc.property(fc.record({ ...table, options }), (setup) => {
      fc.pre(engineFor('wordspiel').obstacle(setup.options, setup.seats) === null);
      playOut<WordSpielState>('wordspiel', setup, ({ state }) => {
        const { pile, line, players } = state;
        const held = players.flatMap(({ hand, faceDown }) => [...hand, ...faceDown]);
        expectWholeDeck(
          [...pile, ...line, ...held],
          sum(Object.values(setup.options.letterCounts)),
        );

        const seat = state.turn % 2 === 0 ? 0 : null;
        expectBlindTo('wordspiel', state, seat, {
          ...state,
          random: [],
          trueLetters: {},
          pile: unknown(pile),
          players: players.map((player, each) => ({
            ...player,
            hand: each === seat ? player.hand : unknown(player.hand),
            faceDown: unknown(player.faceDown),
          })),
        });
      });
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  });
});

describe('random games of Spellitony', () => {
  const options = fc.record({
    sets: fc.constantFrom(1, 2),
    timeLimitMinutes: fc.constant('off'),
    letterValues: letterTables(99),
    wordlessCircles: fc.integer({ min: 1, max: 3 }),
  });

  it('under any house rules keep every card, seven at most in a hand, keep their secrets, and end', () => {
    const property = fc.property(fc.record({ ...table, options }), (setup) => {
      fc.pre(engineFor('spellitony').obstacle(setup.options, setup.seats) === null);
      playOut<SpellitonyState>('spellitony', setup, ({ state, events }) => {
        const { deck, faceUp, word, hands, offers, open } = state;
        // Of the offers, only the one that opens the game is ever told.
        const told = events.flatMap((event) => ('word' in event ? event.word : []));
        const undone = events.some(({ type }) => type === 'word-undone');
        if (!undone) expect(told).toEqual(told.map(() => lettersOf(word)));
        expectWholeDeck([...deck, ...faceUp, ...word, ...hands.flat()], 26 * setup.options.sets);
        expect(Math.max(...hands.map((hand) => hand.length))).toBeLessThanOrEqual(7);

        const seat = state.turn % 2 === 0 ? 0 : null;
        expectBlindTo('spellitony', state, seat, {
          ...state,
          random: [],
          deck: unknown(deck),
          hands: hands.map((hand, each) => (each === seat ? hand : unknown(hand))),
          offers: offers.map((offer, each) => (each === seat ? offer : offer && { word: '?' })),
          open: open && { ...open, handBefore: unknown(open.handBefore) },
        });
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });
});
