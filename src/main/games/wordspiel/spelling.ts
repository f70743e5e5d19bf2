import { type Card, countOf, pickCards } from '@shared/games/cards';
import { otherCardsWith } from '@shared/games/wordspiel/handicaps';
import { itemAt, sum } from '@shared/lists';
import { dealHands, newDeck } from '@main/engine/deck';
import { type SpellingRule, stepFrom } from '@main/engine/game';
import { shuffled } from '@main/engine/random';
import { dealtWord, playerAt, type WordSpielState } from './state';
import { asPrinted, dealtWild, turnWild } from './wild-cards';

/** Deals each seat the cards of its next word, mixed with others, and leaves the rest as the pile. */
export function dealWithWords(state: WordSpielState, words: string[], first: number): Card[][] {
  const { options, handicaps = [] } = state;
  const others = words.map((_, seat) => otherCardsWith(options, handicaps[seat]));
  const needed = words.join('');
  const spare = sum(Object.values(options.letterCounts)) - needed.length - sum(others);
  const copiesOf = (letter: string): number => {
    const [usual, wanted] = [options.letterCounts[letter] ?? 0, countOf(letter, needed)];
    // A deck that the words would use up gains all of their letters.
    return spare > 0 ? Math.max(usual, wanted) : usual + wanted;
  };

  const letters = [...Object.keys(options.letterCounts), ...needed];
  const counts = Object.fromEntries(letters.map((letter) => [letter, copiesOf(letter)]));
  state.pile = newDeck(state, counts, state.round);
  const wordCards = words.map((word) => {
    const { picked, rest } = pickCards(word, state.pile);
    state.pile = rest;
    return picked;
  });
  // Taking the first of each letter has thinned one end of the pile.
  state.pile = shuffled(state, state.pile);
  return dealHands(state.pile, others, first).map((hand, seat) =>
    mixed(state, seat, itemAt(wordCards, seat), hand),
  );
}

/** A hand of a word's cards and some others. Only the others may be dealt wild. */
function mixed(state: WordSpielState, seat: number, wordCards: Card[], others: Card[]): Card[] {
  const hand = shuffled(state, [...wordCards, ...others]);
  return turnWild(state, hand, dealtWild(state, seat, others));
}

/** The seat's spelling word, until it is laid. */
export function wordToSpell(state: WordSpielState, seat: number): string | undefined {
  const spelling = state.spelling?.[seat];
  return spelling && !spelling.laid ? dealtWord(state, seat) : undefined;
}

/** Takes the last of the seat's words that the pile can spell, and that nobody has had this round. */
function dealAgain(state: WordSpielState, seat: number): void {
  const { options, handicaps = [], spelling = [], round, phase } = state;
  if (phase !== 'ready' && phase !== 'turn') return;
  const [player, own] = [playerAt(state, seat), itemAt(spelling, seat)];
  const cards = [...state.pile, ...player.hand.map((card) => asPrinted(state, card))];
  const others = otherCardsWith(options, handicaps[seat]);
  const dealt = spelling.map((_, each) => dealtWord(state, each));
  const word = own.words.findLast(
    (each) =>
      !dealt.includes(each) &&
      each.length + others < cards.length &&
      !pickCards(each, cards).missing,
  );
  if (!word) return;

  const { picked, rest } = pickCards(word, cards);
  state.pile = shuffled(state, rest);
  player.hand = mixed(state, seat, picked, state.pile.splice(0, others));
  own.words[(round - 1) % own.words.length] = word;
  own.laid = false;
}

export const spellingRule: SpellingRule<WordSpielState> = {
  task(state, seat) {
    if (!state.spelling || state.phase === 'scored' || state.phase === 'over') return null;
    const word = dealtWord(state, seat);
    const { picked, missing } = pickCards(word, playerAt(state, seat).hand);
    const task = { round: state.round, word, cards: [] };
    if (itemAt(state.spelling, seat).laid) return { ...task, stage: 'laid' };
    if (missing) return { ...task, stage: 'spent' };
    return { ...task, stage: 'held', cards: picked.map(({ id }) => id).sort((a, b) => a - b) };
  },

  replaceWords: (state, seat, words) =>
    stepFrom(state, ({ state: next }) => {
      const present = dealtWord(next, seat);
      itemAt(next.spelling ?? [], seat).words = words.toSpliced(next.round - 1, 0, present);
    }),

  dealAgain: (state, seat) => stepFrom(state, (step) => dealAgain(step.state, seat)),

  // After another word, if there are rounds enough, so that it is recalled and not just repeated.
  bringBack: (state, seat) =>
    stepFrom(state, ({ state: next }) => {
      const { round, rounds, spelling = [] } = next;
      const word = dealtWord(next, seat);
      const own = itemAt(spelling, seat);
      const { words, missed = [] } = own;
      if (missed.includes(word)) return;
      own.missed = [...missed, word];
      const comesTwice = words.slice(0, rounds).filter((each) => each === word).length > 1;
      if (round >= rounds || round > words.length || comesTwice) return;

      // It pushes a word out of the game, which must not be one that was missed before it.
      if (missed.includes(words[rounds - 1] ?? '')) {
        const spare = words.slice(round, rounds).findLastIndex((each) => !missed.includes(each));
        if (spare >= 0) words[round + spare] = word;
      } else {
        words.splice(Math.min(round + 1, rounds - 1), 0, word);
      }
    }),
};
