import { countVowels } from '@main/engine/bot';
import type { Feature } from '@main/engine/bot-values';
import type { Language } from '@shared/languages';

/** How things stand once a word is down, before the hand is refilled. */
export interface Prospect {
  word: string;
  kept: string;
  /** Points ahead of the best of the others. */
  lead: number;
  /** The other words in sight that could still follow this one. */
  spareWords: number;
}

const LEAD_STEP = 4;
const FURTHEST_LEAD = 10;

function stageOf(word: string): string {
  if (word.length <= 7) return 'short';
  return word.length <= 9 ? 'middling' : 'long';
}

/** The facts on which winning the game depends. */
export function outlookOf(
  { word, kept, lead, spareWords }: Prospect,
  language: Language,
): Feature[] {
  const stage = stageOf(word);
  const steps = Math.max(-FURTHEST_LEAD, Math.min(FURTHEST_LEAD, Math.ceil(lead / LEAD_STEP)));
  const features: Feature[] = [
    ['length', Math.min(word.length, 14)],
    [`lead, ${stage} word`, steps * LEAD_STEP],
    ['each ten points of lead', stage, Math.max(-5, Math.min(5, lead / 10))],
    [`spare words, ${stage} word`, Math.min(spareWords, 4)],
    [`vowels in a ${stage} word`, Math.min(countVowels(word, language), 6)],
    [`vowels kept, ${stage} word`, Math.min(countVowels(kept, language), 3)],
  ];
  const [inWord, inHand] = [`letter in a ${stage} word`, `letter kept, ${stage} word`];
  for (const letter of word) features.push([inWord, letter]);
  for (const letter of kept) features.push([inHand, letter]);
  return features;
}
