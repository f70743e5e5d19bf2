import { range } from '@shared/lists';

/** The places in a word at which an answer went wrong: all between the start and end that they share. */
export function lettersToLearn(word: string, answer: string): number[] {
  if (word === answer) return [];
  const shortest = Math.min(word.length, answer.length);
  let start = 0;
  while (start < shortest && word[start] === answer[start]) start++;
  let end = 0;
  while (start + end < shortest && word.at(-1 - end) === answer.at(-1 - end)) end++;

  const places = range(word.length);
  const wrong = places.slice(start, word.length - end);
  // With only a letter too many, its neighbours show where it crept in.
  return wrong.length > 0 ? wrong : places.slice(Math.max(0, start - 1), start + 1);
}
