import type { Attempt } from './spelling';

// What counts as right first time, right with help, not yet and not tried. Nothing else decides it.

export const MARKS = ['first-time', 'with-help', 'not-yet', 'untried'] as const;

/** `untried` says nothing of spelling: the word was given, and nothing was done with it. */
export type Mark = (typeof MARKS)[number];

/** Whether any try of a go was right, with help or without. */
export function wasSpelled({ word, tries }: Pick<Attempt, 'word' | 'tries'>): boolean {
  return tries.includes(word);
}

/** For one go. A second try counts as help, and help that led to no right spelling as a miss. */
export function markOf({ word, tries, helped }: Attempt): Mark {
  if (tries.length === 0 && !helped) return 'untried';
  if (!wasSpelled({ word, tries })) return 'not-yet';
  return tries[0] === word && !helped ? 'first-time' : 'with-help';
}

export function wasTried(attempt: Attempt): boolean {
  return markOf(attempt) !== 'untried';
}

/** For all of one person's goes at a word, oldest first. One that was put right later had help. */
export function markAfter(goes: readonly Attempt[]): Mark {
  const marks = goes.filter(wasTried).map(markOf);
  if (marks.length === 0) return 'untried';
  if (marks.at(-1) === 'not-yet') return 'not-yet';
  return marks.every((mark) => mark === 'first-time') ? 'first-time' : 'with-help';
}
