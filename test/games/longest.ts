// Longest, a game that exists only in tests: each seat in turn says a word, round after round,
// and scores its letters. Below are its entries for the three registries.
import { h } from 'vue';
import { z } from 'zod';
import type { GameInfo } from '@shared/games';
import { range } from '@shared/lists';
import { refuseWith, succeed } from '@shared/outcome';
import type { Context } from '@main/engine/game';

interface Options {
  rounds: number;
}

interface State {
  seats: number;
  rounds: number;
  words: string[];
}

const english = {
  'longest.tagline': 'Say a longer word',
  'longest.row': 'Go {number}',
  'longest.wait': 'Let the others speak.',
} as const;

export const info: GameInfo<{ options: Options; english: typeof english }> = {
  title: 'Longest',
  english,
  book: { turnSeconds: 'off', abbreviations: false, options: { rounds: 5 } },
  quick: { rounds: 1 },
  handicaps: { offers: [], fair: (abilities) => abilities.map(() => ({})) },
  optionsSchema: ({ z }) => z.object({ rounds: z.int().min(1).max(5) }),
};

/** The catalogue's type knows only the shipped games. */
const said = (code: keyof typeof english, values?: object) => ({ code, values }) as never;

const isOver = ({ words, seats, rounds }: State) => words.length === seats * rounds;
const active = ({ words, seats }: State) => words.length % seats;

function addWord(state: State, seat: number, word: string) {
  const played = word ? { word, worth: word.length } : null;
  const round = Math.floor(state.words.length / state.seats) + 1;
  const hands = range(state.seats).map(() => '');
  return {
    state: { ...state, words: [...state.words, word] },
    events: [{ type: 'word-said', seat, word }],
    turn: { seat, round, board: '', hands, spent: [], played },
  };
}

const engine = {
  moveSchema: z.object({ word: z.string() }),
  obstacle: () => null,
  timeLimitMs: () => null,
  setUp: ({ options, seats }: { options: Options; seats: number }) => ({
    state: { ...options, seats, words: [] },
    events: [],
  }),
  apply(state: State, seat: number, { word }: { word: string }, { judge }: Context) {
    if (seat !== active(state)) return refuseWith(said('longest.wait'));
    const verdict = judge(word);
    if (verdict.status !== 'listed') return refuseWith(verdict.why);
    return succeed(addWord(state, seat, word));
  },
  awaited: (state: State) => ({
    turn: state.words.length,
    seats: isOver(state) ? [] : [active(state)],
  }),
  timeOut: (state: State, seat: number) => addWord(state, seat, ''),
  openWord: () => null,
  settleWord: (state: State) => ({ state, events: [] }),
  windDown: (state: State) => ({ state, events: [] }),
  result: (state: State) => (isOver(state) ? { kind: 'finished' } : null),
  progress: ({ words, seats, rounds }: State) => words.length / (seats * rounds),
  view: ({ words }: State) => ({ game: 'longest', words }),
  scores: ({ words, seats, rounds }: State) => ({
    best: 'highest',
    rows: range(rounds).map((round) => ({
      heading: said('longest.row', { number: round + 1 }),
      cells: range(seats)
        .map((seat) => words[round * seats + seat])
        .map((word) => (word === undefined ? null : { points: word.length })),
    })),
  }),
  position: () => null,
  plays: () => [],
};

export const parts = {
  engine,
  bot: {
    learned: {},
    onTurn: () => ({ word: 'robot' }),
    moveWith: (word) => ({ word }),
    lastResort: () => ({ word: 'at' }),
  },
  tutorialSeed: 1,
  board: { field: 'said', value: 'word', help: 'the last word', mayBeEmpty: true, examples: [] },
};

export const ui = {
  Board: ({ game }: { game: Pick<State, 'words'> }) => h('p', game.words.join(', ')),
  flights: () => [],
};
