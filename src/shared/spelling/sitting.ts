import { itemAt } from '@shared/lists';
import { isDue, isSecure, type Standing } from './standing';

// Which word comes next. It follows from the goes alone, so any device can carry a sitting on.

/** Why a word is asked. `extra` is beyond today's work. */
type Reason = 'missed' | 'due' | 'new' | 'extra';

/** So many others come between two goes at a word, if there are so many. */
const GAP = 3;
/** A word that was missed this often today stops going first, or it would crowd out the rest. */
const MOST_MISSES = 3;
/** Today's work takes in new words until it has this many in all. */
const WORDS_A_DAY = 20;

export interface Sitting {
  today: string;
  /** All that may be asked, with one at least. New words are asked in this order. */
  words: readonly string[];
  standings: ReadonlyMap<string, Standing>;
  /** The word of each of today's goes, in order. */
  asked: readonly string[];
}

function reasonFor(standing: Standing | undefined, today: string): Reason {
  if (!standing) return 'new';
  const { day, misses, run } = standing;
  if (day === today) return run === 0 && misses < MOST_MISSES ? 'missed' : 'extra';
  if (misses > 0) return 'missed';
  return isDue(standing, today) ? 'due' : 'extra';
}

/** The next word, and how many words are left of today's work. */
export function nextIn({ today, words, standings, asked }: Sitting): {
  word: string;
  left: number;
} {
  const all = words
    .map((word) => {
      const standing = standings.get(word);
      const reason = reasonFor(standing, today);
      const isResting = reason === 'extra' && standing !== undefined && isSecure(standing);
      return { word, reason, isResting, lastAsked: asked.lastIndexOf(word) };
    })
    .sort((one, other) => one.lastAsked - other.lastAsked);
  const those = (reason: Reason): typeof all => all.filter((each) => each.reason === reason);

  const owed = [...those('missed'), ...those('due')];
  const begun = new Set([...asked, ...owed.map(({ word }) => word)]);
  const left = owed.length + Math.min(those('new').length, Math.max(0, WORDS_A_DAY - begun.size));

  const extras = those('extra').sort(
    (one, other) => Number(one.isResting) - Number(other.isResting),
  );
  const inOrder = [...owed, ...those('new'), ...extras];
  const fresh = asked.slice(-GAP);
  const { word } = inOrder.find((each) => !fresh.includes(each.word)) ?? itemAt(all, 0);
  return { word, left };
}
