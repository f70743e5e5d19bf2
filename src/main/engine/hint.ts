import { countOf, WILD } from '@shared/games/cards';
import type { CommonRules } from '@shared/games/rule-schemas';
import type { Hint } from '@shared/protocol/views';
import type { Dictionary, Vocabulary } from '@main/lexicon/types';
import { biggestFirst } from './coach';
import type { Game, GameTypes, Play, Position } from './game';
import { lotsForWords, randomFromSeed } from './random';

/** What a hint leads to: the biggest of the commonest words, or a modest one that a child knows. */
export type HintKind = 'best' | 'easy';

export interface HintRequest {
  kind: HintKind;
  position: Position;
  turn: number;
  options: GameTypes['options'];
  dictionary: Dictionary;
  mayOffer?(word: string): boolean;
}

/** Each is searched only if those before it hold no word. */
const VOCABULARIES: Record<HintKind, Vocabulary[]> = {
  best: ['everyday', 'common', 'all'],
  easy: ['child'],
};

const [SHORTEST_EASY, LONGEST_EASY] = [3, 4];

/** The best word on every turn would outplay any handicap, so a fair game's free hints are easy. */
export function hintKind(hints: CommonRules['hints'], isFair = false): HintKind {
  return isFair && hints === 'free' ? 'easy' : 'best';
}

/** 0 for the easy lengths. A shorter word comes next, and then the longer ones. */
function awkwardness({ word }: Play): number {
  return word.length < SHORTEST_EASY ? 0.5 : Math.max(0, word.length - LONGEST_EASY);
}

/** A word from the host's spelling list comes first, and then one that spends no wild card. */
export function wordToHint(game: Game, request: HintRequest): string | null {
  const { kind, position, turn, options, dictionary, mayOffer = () => true } = request;
  const handAfter = (play: Play): string => game.handAfter?.(position.hand, play) ?? position.hand;
  const wildsKept = (play: Play): number => countOf(WILD, handAfter(play));
  const goesOut = (play: Play): number => Number(handAfter(play) === '');
  const isFavoured = ({ word }: Play): number => Number(dictionary.isFavoured(word));

  const lot = lotsForWords({ random: randomFromSeed(turn) });
  const easiestFirst = (a: Play, b: Play): number =>
    goesOut(b) - goesOut(a) || awkwardness(a) - awkwardness(b) || lot(a.word) - lot(b.word);
  const byKind = kind === 'easy' ? easiestFirst : biggestFirst;

  for (const vocabulary of VOCABULARIES[kind]) {
    const [play] = game
      .plays(position, options, dictionary.offerableWords(vocabulary))
      .filter(({ word }) => mayOffer(word))
      .sort((a, b) => isFavoured(b) - isFavoured(a) || wildsKept(b) - wildsKept(a) || byKind(a, b));
    if (play) return play.word;
  }
  return null;
}

/** Each step gives more of the word away. */
export function stepsTo(word: string): Hint[] {
  const start = word.slice(0, Math.ceil(word.length / 2));
  return [
    { step: 'exists' },
    { step: 'start', length: word.length, start },
    { step: 'word', word },
  ];
}
