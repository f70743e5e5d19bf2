import type { LanguageId } from '@shared/languages';
import { markOf } from '@shared/languages/marks';
import type { Attempt } from '@shared/languages/spelling';
import { type Slip, SLIP_KINDS, type SlipKind, slipOf } from './slips';
import type { DatedAttempt } from './standing';

export interface RecordedWord {
  language: LanguageId;
  /** As the cards spell it. */
  word: string;
  spelling: string;
}

export interface WordToLearn extends RecordedWord {
  /** It was missed on the last day that it was tried. */
  isMissed: boolean;
  /** The latest few wrong spellings, commonest first. */
  misspellings: { text: string; times: number; slips: Slip[] }[];
}

/** A kind of slip that was made in more than one word. */
export interface UsualSlip {
  kind: SlipKind;
  words: number;
  examples: { text: string; spelling: string }[];
}

/** A word counts once a day, by its first go, so that going round a list again adds nothing. */
export interface SpellingWeek {
  /** As `2027-01-04`. */
  monday: string;
  tried: number;
  firstTime: number;
}

/** One child's page, from all their goes: at home, in class and at any table. */
export interface SpellingRecord {
  /** And not only met words at a table. */
  hasPractised: boolean;
  /** In alphabetical order. */
  secure: RecordedWord[];
  /** Those that were missed come first, and then the latest. */
  toLearn: WordToLearn[];
  /** Commonest first. */
  usualSlips: UsualSlip[];
  /** Those with a go among the twelve that end with their latest, oldest first. */
  weeks: SpellingWeek[];
}

const MOST_EXAMPLES = 3;
/** A try with more slips than this is a guess, and shows no habit. */
const MOST_SLIPS = 2;

/** From a word's goes, oldest first. */
export function misspellingsOf(goes: readonly Attempt[]): WordToLearn['misspellings'] {
  const found = new Map<string, WordToLearn['misspellings'][number]>();
  for (const { word, tries } of [...goes].reverse()) {
    for (const text of tries.filter((tried) => tried !== word)) {
      const times = (found.get(text)?.times ?? 0) + 1;
      found.set(text, { text, times, slips: slipOf(text, word) });
    }
  }
  return [...found.values()].sort((one, other) => other.times - one.times).slice(0, MOST_EXAMPLES);
}

export function usualSlipsIn(words: readonly WordToLearn[]): UsualSlip[] {
  return SLIP_KINDS.map((kind) => {
    const examples = words.flatMap(({ spelling, misspellings }) => {
      const found = misspellings.find(
        ({ slips }) => slips.length <= MOST_SLIPS && slips.some((slip) => slip.kind === kind),
      );
      return found ? [{ text: found.text, spelling }] : [];
    });
    return { kind, words: examples.length, examples: examples.slice(0, MOST_EXAMPLES) };
  })
    .filter((slip) => slip.words > 1)
    .sort((one, other) => other.words - one.words);
}

function mondayOf(day: string): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

/** From goes that were tried, oldest first. */
export function weeksOf(
  goes: readonly (DatedAttempt & { language: LanguageId })[],
): SpellingWeek[] {
  const firstGoesByDay = new Map<string, Map<string, Attempt>>();
  for (const go of goes) {
    const firstGoes = firstGoesByDay.get(go.day) ?? new Map<string, Attempt>();
    const key = `${go.language} ${go.word}`;
    if (!firstGoes.has(key)) firstGoes.set(key, go);
    firstGoesByDay.set(go.day, firstGoes);
  }

  const weeks = new Map<string, SpellingWeek>();
  for (const [day, firstGoes] of firstGoesByDay) {
    const monday = mondayOf(day);
    const week = weeks.get(monday) ?? { monday, tried: 0, firstTime: 0 };
    week.tried += firstGoes.size;
    week.firstTime += [...firstGoes.values()].filter((go) => markOf(go) === 'first-time').length;
    weeks.set(monday, week);
  }
  return [...weeks.values()];
}
