import { ALPHABET, type LetterTable } from '@shared/cards';
import { countVowels } from '@main/engine/bot';
import type { Feature } from '@main/engine/bot-values';
import type { WordIndex } from '@main/lexicon/types';

const MOST_ANSWERS = 50_000;

/** Remembers the answers to a question about some words, for as long as those words are in use. */
function remembering<Answer>(
  work: (words: WordIndex, key: string) => Answer,
): (words: WordIndex, key: string) => Answer {
  const answersByIndex = new WeakMap<WordIndex, Map<string, Answer>>();
  return (words, key) => {
    let answers = answersByIndex.get(words);
    if (!answers || answers.size >= MOST_ANSWERS) answersByIndex.set(words, (answers = new Map()));
    const answer = answers.get(key) ?? work(words, key);
    answers.set(key, answer);
    return answer;
  };
}

/** What a move leaves as it is. */
export interface Setting {
  words: WordIndex;
  nextPlayersCards: number;
  /** For each letter, its share of the cards that this seat cannot see. */
  unseen: LetterTable;
}

/** Words seldom reach further back along the line than this. */
export const ENDING_LENGTH = 5;
const LARGEST_LAST_WORD = 4;

/** The letters after which a hand, in alphabetical order, can be laid as one word. */
const waysOut = remembering((words, hand) =>
  ALPHABET.filter((letter) =>
    words.extending(letter, hand).some((word) => word.length > hand.length),
  ),
);

/** The letters that make a word of a prefix all by themselves. */
const finishers = remembering((words, prefix) =>
  words
    .extending(prefix, ALPHABET.join(''))
    .filter((word) => word.length === prefix.length + 1)
    .map((word) => word.slice(-1)),
);

function shareOf(letters: Iterable<string>, { unseen }: Setting): number {
  let share = 0;
  for (const letter of letters) share += unseen[letter] ?? 0;
  return share;
}

function sizeOf(cards: number): string {
  if (cards <= 2) return String(cards);
  return cards <= 4 ? '3-4' : '5+';
}

/** What a seat's own cards say about its chance of winning the round. */
export function handFeatures(hand: string, swaps: number, setting: Setting): Feature[] {
  const size = sizeOf(hand.length);
  const letters = [...hand].sort();
  const features: Feature[] = [
    ['cards held', Math.min(hand.length, 12)],
    ['each swap left, holding', size, swaps],
    [`vowels among ${size}`, Math.min(countVowels(hand), 5)],
    [`twins among ${size}`, Math.min(hand.length - new Set(hand).size, 3)],
  ];
  const row = `letter among ${size}`;
  for (const letter of letters) features.push([row, letter]);
  if (hand.length <= LARGEST_LAST_WORD) {
    const ways = waysOut(setting.words, letters.join(''));
    features.push(['ways out, holding', hand.length, shareOf(ways, setting)]);
  }
  return features;
}

/** The chance that one unseen card makes a word of this ending. */
function threatOf(ending: string, setting: Setting): number {
  const letters = [...ending].flatMap((_, from) => finishers(setting.words, ending.slice(from)));
  return shareOf(new Set(letters), setting);
}

/** What the line's last letters, if it has begun, offer to the next player. */
export function endingFeatures(ending: string, setting: Setting): Feature[] {
  const cards = setting.nextPlayersCards;
  const features: Feature[] = [['next player’s cards', Math.min(cards, 12)]];
  if (ending) features.push([`ending left for ${sizeOf(cards)}`, ending.slice(-1)]);
  if (ending && cards <= 2) {
    features.push(['one card fits, for a player with', cards, threatOf(ending, setting)]);
  }
  return features;
}
