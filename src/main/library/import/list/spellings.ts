import type { ListEntry } from '@shared/library/list-entry';
import { shareOf } from './rows';

/** A word as its file has it. */
export interface Written {
  word: string;
  written: string;
  opensLine: boolean;
  note?: string;
}

/** These keep their capital even where every word has one. March and May are ordinary words too. */
const CALENDAR =
  /^((mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august|(septem|octo|novem|decem)ber|i'(m|d|ll|ve))$/;

/** When this share of the words have a capital, it is only how the list was typed. */
const HABIT = 0.8;

const isShouted = ({ written }: Written): boolean => written === written.toUpperCase();
const hasOneCapital = ({ written }: Written): boolean => /^\p{Lu}\P{Lu}+$/u.test(written);

/** Which capitals are spellings shows only in the whole list. */
export function spellingsOf(words: Written[]): ListEntry[] {
  const isHabitWhere = (opensLine: boolean): boolean => {
    const there = words.filter((each) => each.opensLine === opensLine && !isShouted(each));
    return shareOf(there, hasOneCapital) >= HABIT;
  };
  const [opening, following] = [isHabitWhere(true), isHabitWhere(false)];

  return words.map((each) => {
    const { word, written, note, opensLine } = each;
    const isHabit = opening && (opensLine || following) && hasOneCapital(each);
    // Full-width letters and ligatures are ways of printing, and not of spelling.
    const spelling = (isHabit || isShouted(each) ? unshouted(each) : written).normalize('NFKC');
    return { word, ...(spelling !== word && { spelling }), ...(note && { note }) };
  });
}

/** A capital in the middle of the word's own sentence is meant. */
function unshouted({ word, written, note }: Written): string {
  const small = written.toLowerCase();
  const capitalised = small.charAt(0).toUpperCase() + small.slice(1);
  const midSentence: string[] = note?.match(/(?<=[\p{L},] )\p{Lu}\p{L}+/gu) ?? [];
  return CALENDAR.test(word) || midSentence.includes(capitalised) ? capitalised : small;
}
