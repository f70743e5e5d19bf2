import type { WordIndex } from '@main/lexicon/types';

const MOST_ANSWERS = 50_000;

/** Remembers the answers to a question about some words, for as long as those words are in use. */
export function remembering<Answer>(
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
