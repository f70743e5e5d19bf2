import { preferring } from '@shared/games/cards';
import { refuse, succeed } from '@shared/outcome';
import type { PuzzleRules } from '@shared/library/puzzle';
import { pointsFor, rework } from './rework';

export const PUZZLE_TURNS = 3;

/** Score the most with three words. The hand is refilled to the size that it was dealt. */
export const puzzle: PuzzleRules = {
  best: 'highest',
  isFinished: ({ turns = PUZZLE_TURNS }, { words }) => words.length >= turns,

  play(dealt, { board, hand, deck, words, score }, { word, cards = [] }) {
    if ([dealt.board, ...(dealt.spent ?? []), ...words].includes(word)) {
      return refuse('spellitony.rule.repeat', { word: word.toUpperCase() });
    }
    const change = rework(word, board, preferring(cards, hand));
    if (!change.ok) return change;
    const drawn = dealt.hand.length - change.value.hand.length;
    return succeed({
      board: change.value.word,
      hand: [...change.value.hand, ...deck.slice(0, drawn)],
      deck: deck.slice(drawn),
      words: [...words, word],
      score: score + pointsFor(word, dealt.values ?? {}),
    });
  },
};
