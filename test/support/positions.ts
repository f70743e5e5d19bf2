import type { Context, Game, GameTypes, Step } from '@main/engine/game';
import { randomFromSeed } from '@main/engine/random';
import { spellitony } from '@main/games/spellitony/rules';
import type { SpellitonyState } from '@main/games/spellitony/state';
import { wordSpiel } from '@main/games/wordspiel/rules';
import type { WordSpielState } from '@main/games/wordspiel/state';
import type { Card } from '@shared/games/cards';
import { GAMES } from '@shared/games';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import { say } from '@shared/i18n';
import { range } from '@shared/lists';
import { testLexicon } from './lexicon';

let lastId = 100_000;

export const cardsOf = (letters: string): Card[] =>
  [...letters].map((letter) => ({ id: ++lastId, letter }));

/** A pile is written top card first. */
const pileOf = (letters: string) => cardsOf(letters).reverse();

export function newWordSpiel(seats = 2, options: Partial<WordSpielOptions> = {}, seed = 1) {
  return wordSpiel.setUp({
    options: { ...GAMES.wordspiel.book.options, ...options },
    seats,
    firstDealer: seats - 1,
    random: randomFromSeed(seed),
  }).state;
}

/** The first round in play, with seat 0 to move. */
export function wordSpielAt(
  line: string,
  hands: string[],
  { pile = 'etaoinshrdlu', ...options }: Partial<WordSpielOptions> & { pile?: string } = {},
): WordSpielState {
  const state = newWordSpiel(hands.length, options);
  const players = state.players.map((each, seat) => ({ ...each, hand: cardsOf(hands[seat]!) }));
  return { ...state, phase: 'turn', active: 0, players, line: cardsOf(line), pile: pileOf(pile) };
}

export function newSpellitony(seats = 2, options: Partial<SpellitonyOptions> = {}, seed = 1) {
  return spellitony.setUp({
    options: { ...GAMES.spellitony.book.options, ...options },
    seats,
    firstDealer: null,
    random: randomFromSeed(seed),
  }).state;
}

/** With a word, the last seat has opened with it and seat 0 is to move; with none, offers are due. */
export function spellitonyAt(
  word: string,
  hands: string[],
  { deck = 'etaoinshrdlu', ...options }: Partial<SpellitonyOptions> & { deck?: string } = {},
): SpellitonyState {
  const dealt = {
    ...newSpellitony(hands.length, options),
    hands: hands.map(cardsOf),
    deck: pileOf(deck),
  };
  if (!word) return dealt;
  const opening = { opener: hands.length - 1, turns: [{ word, worth: 0 }], word: cardsOf(word) };
  return { ...dealt, ...opening, phase: 'turn' };
}

/** Plays moves on an engine, judged by the default dictionary. */
export class Playing<State, Types extends GameTypes> {
  events: Step<State>['events'] = [];
  people: number[] = range(6);

  constructor(
    private readonly game: Game<State, Types>,
    public state: State,
  ) {}

  move(seat: number, move: Types['move']) {
    const outcome = this.attempt(seat, move);
    if (!outcome.ok) throw new Error(say(outcome.why));
    return this.take(outcome.value);
  }

  /** Why a move is refused, as it must be. */
  refusal(seat: number, move: Types['move']) {
    const outcome = this.attempt(seat, move);
    if (outcome.ok) throw new Error(`${JSON.stringify(move)} was accepted.`);
    return outcome.why;
  }

  timeOut(seat: number) {
    return this.take(this.game.timeOut(this.state, seat));
  }

  settle(stands: boolean) {
    return this.take(this.game.settleWord(this.state, stands));
  }

  windDown() {
    return this.take(this.game.windDown(this.state));
  }

  view(seat: number | null = null): Types['view'] {
    return this.game.view(this.state, seat);
  }

  private attempt(seat: number, move: Types['move']) {
    const dictionary = testLexicon().dictionary(presetRules(this.view().game).dictionary);
    const context: Context = {
      judge: (word) => dictionary.verdict(word),
      people: this.people.slice(0, this.view().players.length),
    };
    return this.game.apply(this.state, seat, move, context);
  }

  private take(step: Step<State>) {
    this.state = step.state;
    this.events = step.events;
    return this;
  }
}
