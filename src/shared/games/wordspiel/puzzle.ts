import { lettersOf, pickCards, preferring } from '@shared/games/cards';
import { refuse, succeed } from '@shared/outcome';
import type { PuzzleRules } from '@shared/library/puzzle';
import { fitWord } from './fit';

/** Shed the hand in as few words as you can. */
export const puzzle: PuzzleRules = {
  best: 'lowest',
  isFinished: ({ leaves = 0 }, { hand }) => hand.length <= leaves,

  play({ spent = [] }, { board, hand, deck, words, score }, { word, overlap, cards = [] }) {
    if (spent.includes(word)) return refuse('wordspiel.rule.repeat', { word: word.toUpperCase() });
    const fit = fitWord(word, lettersOf(board), lettersOf(hand), overlap);
    if (!fit.ok) return fit;
    const { picked } = pickCards(word.slice(fit.value), preferring(cards, hand));
    return succeed({
      board: [...board, ...picked],
      hand: hand.filter((card) => !picked.includes(card)),
      deck,
      words: [...words, word],
      score: score + 1,
    });
  },
};
