import { lettersOf } from '@shared/cards';
import type {
  SpellitonyMove,
  SpellitonyTypes,
  SpellitonyView,
} from '@shared/games/spellitony/types';
import { itemAt } from '@shared/lists';
import { type Bot, type Mind, noticed, type Sight, without } from '@main/engine/bot';
import { bestBy, readValues } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { spellitonyPlays } from '@main/games/spellitony/state';
import learned from './learned.json' with { type: 'json' };
import { passingWins, strongestPlay } from './planner';

type Seen = Sight<SpellitonyTypes>;

const MOST_USEFUL_FIRST = 'esiarntolcdugpmhbyfvkwzxjq';

/** The words that a bot finds with this hand, and that are within the reach of its level. */
function playsWith(hand: string, { view, options, dictionary }: Seen, mind: Mind): Play[] {
  const { vocabulary, longestWord, mostNewCards } = mind.level;
  const board = lettersOf(view.word);
  const newCards = (play: Play): number => without(play.word, board).length;
  const isInReach = (play: Play): boolean => {
    // An opening word leaves room to grow, and a word that others made long may be matched.
    if (board === '') return play.word.length < longestWord;
    if (play.word.length > Math.max(longestWord, board.length)) return false;
    return hand.length <= mostNewCards || newCards(play) <= mostNewCards;
  };
  const words = dictionary.offerableWords(vocabulary);
  const plays = spellitonyPlays({ board, hand, spent: view.chain }, options, words);
  // Choosing the cards that stay, and their new order, are two steps more.
  const steps = (play: Play): number => newCards(play) + 2;
  return noticed(plays, { isInReach, steps }, dictionary, mind);
}

function chooseWord(sight: Seen, mind: Mind): string | null {
  const plays = playsWith(lettersOf(sight.view.hand), sight, mind);
  const play = mind.level.looksAhead ? strongestPlay(plays, sight, mind) : plays[0];
  return play?.word ?? null;
}

/** Discards the least useful card, for the face-up one if that would give a word. */
function noWord(view: SpellitonyView, makesAWord: (hand: string) => boolean): SpellitonyMove {
  const { hand, canTake, faceUp } = view;
  if (!canTake.deck && !canTake.faceUp) return { type: 'pass' };
  const worst = bestBy(hand, (card) => MOST_USEFUL_FIRST.indexOf(card.letter)) ?? itemAt(hand, 0);
  const kept = without(lettersOf(hand), worst.letter);
  const wanted = faceUp.top !== null && (!canTake.deck || makesAWord(kept + faceUp.top.letter));
  return { type: 'discard', card: worst.id, take: wanted ? 'face-up' : 'deck' };
}

function lastResort(view: SpellitonyView): SpellitonyMove {
  return view.phase === 'offers' ? { type: 'offer', word: null } : noWord(view, () => false);
}

export const spellitonyBot: Bot<SpellitonyTypes> = {
  learned: readValues(learned),
  course: { games: 40_000, options: {}, result: (own, other) => 0.5 + Math.sign(own - other) / 2 },
  lastResort,
  onTurn(sight, mind) {
    const { view } = sight;
    if (passingWins(sight, mind)) return lastResort(view);
    const word = chooseWord(sight, mind);
    if (view.phase === 'offers') return { type: 'offer', word };
    if (word !== null) return { type: 'play', word };
    return noWord(view, (hand) => playsWith(hand, sight, mind).length > 0);
  },
};
