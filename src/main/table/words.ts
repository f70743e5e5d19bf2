import { foldWord } from '@shared/text';
import type { Verdict } from '@shared/words';
import type { Play, Position } from '../engine/game';
import type { Dictionary, Vocabulary } from '../lexicon/types';
import { gameOf, type Scene } from './change';

export function dictionaryOf({ library, state }: Scene): Dictionary {
  return library.dictionary(state.rules.dictionary).dictionary;
}

/** The dictionary's verdict, as this game's votes and house rules amend it. */
export function judge(scene: Scene, text: string): Verdict {
  const { rules, match } = scene.state;
  const verdict = dictionaryOf(scene).verdict(text);
  if (verdict.status !== 'unlisted') return verdict;
  const word = foldWord(text);
  if (match?.votedWords.some((voted) => voted.word === word)) return { status: 'listed' };
  return rules.unlistedWords === 'refuse' ? { ...verdict, status: 'barred' } : verdict;
}

/** The words of a vocabulary that a coach may offer in a position, best first. */
export function rankedPlays(scene: Scene, position: Position, vocabulary: Vocabulary): Play[] {
  const words = dictionaryOf(scene).offerableWords(vocabulary);
  return gameOf(scene)
    .plays(position, scene.state.rules.options, words)
    .sort(
      (a, b) => b.worth - a.worth || a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
    );
}
