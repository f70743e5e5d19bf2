import type { Pacer } from '@main/storage/pacer';

/** So many words sort within one slice of time. */
const FEW = 5000;

/** Sorts a–z words, in a way that can rest: a million at once would stall a game for a second. */
export async function sortWords(words: string[], pacer: Pacer, depth = 0): Promise<string[]> {
  if (words.length <= FEW) return words.sort();
  const byLetter = new Map<string, string[]>();
  for (const word of words) {
    const letter = word.charAt(depth);
    const group = byLetter.get(letter);
    if (group) group.push(word);
    else byLetter.set(letter, [word]);
    if (pacer.needsRest) await pacer.rest();
  }
  const groups: string[][] = [];
  for (const letter of [...byLetter.keys()].sort()) {
    groups.push(await sortWords(byLetter.get(letter) ?? [], pacer, depth + 1));
    if (pacer.needsRest) await pacer.rest();
  }
  return ([] as string[]).concat(...groups);
}
