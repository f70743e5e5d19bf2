import type { Verdict } from '@shared/words';

/** The line under the tray: what the word is, or what to do next. */
export interface Advice {
  tone: 'plain' | 'good' | 'unsure' | 'bad';
  text: string;
}

/** What to say of a word whose cards fit, once the dictionary has answered. */
export function adviceOn(word: string, verdict: Verdict | null): Advice {
  const shown = word.toUpperCase();
  if (!verdict) return { tone: 'plain', text: '' };
  if (verdict.status === 'listed') return { tone: 'good', text: `${shown} is in the dictionary.` };
  return { tone: verdict.status === 'barred' ? 'bad' : 'unsure', text: verdict.reason };
}
