import { type Given, MAX_NOTE_LENGTH } from '@shared/library/list-entry';
import { cleanText } from '@shared/text';
import type { Pacer } from '@main/pacer';
import type { Source } from './choose';
import type { Found } from './entries';
import { isLabel, labelOf } from './labels';
import { isCategory, type Column, type Layout } from './layout';
import type { Row } from './sheet';
import { WordMap } from './word-map';

// What a file says of its words besides their letters: how each is spelled, and a note on it.

const NOTE_LABEL =
  /\b(meanings?|definitions?|description|translation|sentences?|examples?|clues?|frases?|phrases?|oracion(es)?|ejemplos?|exemples?|significados?|sens|definicion(es)?|traduccion|traduction)\b/;
const LESSER_NOTE_LABEL = /^(notes?|comments?|hints?|back|synonyms?)$/;
const GRAMMAR_TAG = /^(n|v|vb|adj|adv|pl|noun|verb|adjective|adverb|plural|prep(osition)?)\.?$/i;

/** These keep their capital even where every word has one. March and May are ordinary words too. */
const CALENDAR =
  /^((mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august|(septem|octo|novem|decem)ber)$/;

/** When this share of the words have a capital, it is only how the list was typed. */
const HABIT = 0.8;

/** Reads the note that a row has beside its word. It is empty where there is none. */
export function noteReader({ layout, columns }: Source): (row: Row) => string {
  const words = columns?.length === 1 ? columns[0] : undefined;
  if (!words) return () => '';
  if (layout.sheet.cutAtSpaces) return (row) => textsAfter(words.index, row).join(' ');

  // A sentence with commas and no quotes spills into columns that few rows have.
  const whole = layout.columns.filter((column) =>
    layout.header
      ? layout.header.cells.some((cell) => cell.column === column.index)
      : column.index <= words.index + 1 || column.texts.length > words.texts.length / 2,
  );
  const last = whole.at(-1);
  const chosen = noteColumns(
    whole.filter((column) => column !== words),
    layout,
  );
  const textIn = (column: Column, row: Row): string => {
    const own = row.cells.find((cell) => cell.column === column.index)?.text;
    return own && column === last ? [own, ...textsAfter(last.index, row)].join(', ') : (own ?? '');
  };
  return (row) =>
    chosen
      .map((column) => textIn(column, row))
      .filter(Boolean)
      .join(' — ');
}

function textsAfter(index: number, { cells }: Row): string[] {
  return cells.filter(({ column }) => column > index).map(({ text }) => text);
}

function noteColumns(others: Column[], { header }: Layout): Column[] {
  for (const label of header ? [NOTE_LABEL, LESSER_NOTE_LABEL] : []) {
    const labelled = others.filter(({ name }) => label.test(labelOf(name)));
    if (labelled.length > 0) return labelled;
  }
  const likely = others.filter((column) => !isCategory(column) && !isLabel(column.name));
  return likely.filter((column) => !column.holdsWords).slice(0, 1);
}

/** The words in one kind of place, and those of them whose only capital is their first letter. */
interface Tally {
  count: number;
  capitalised: string[];
}

/** Takes the words of a file one by one. Which capitals are spellings shows only at the end. */
export class GivenGatherer {
  private readonly given = new WordMap<Given>();
  private readonly opening: Tally = { count: 0, capitalised: [] };
  private readonly following: Tally = { count: 0, capitalised: [] };
  private line = 0;
  private opensLine = true;

  /** A further form of the word before has no `line`, and stands in that word's place. */
  spell(word: string, written: string, line: number | null): void {
    if (line !== null) [this.opensLine, this.line] = [line !== this.line, line];
    const tally = this.opensLine ? this.opening : this.following;
    tally.count++;
    if (written === word) return;

    const lower = written.toLowerCase();
    const isShouted = written === written.toUpperCase();
    const isCapitalised = !isShouted && written !== lower && written.slice(1) === lower.slice(1);
    if (isShouted) tally.count--;
    if (isShouted && CALENDAR.test(word)) this.add(word, { spelling: this.withCapital(word) });
    if (isCapitalised) tally.capitalised.push(word);
    const spelling = isShouted || isCapitalised ? lower : written;
    // Full-width letters and ligatures are ways of printing, and not of spelling.
    if (spelling !== word && spelling.normalize('NFKC') !== word) {
      this.add(word, { spelling: spelling.normalize('NFKC') });
    }
  }

  /** Whether a word that was taken had other accents than this: *papa* and *papá*. */
  differs({ word, written }: Found): boolean {
    return (this.given.get(word)?.spelling ?? word).toLowerCase() !== written.toLowerCase();
  }

  /** The first note on a word is the one that stays. */
  note(word: string, text: string): void {
    if (!/\p{L}/u.test(text) || GRAMMAR_TAG.test(text) || this.given.get(word)?.note) return;
    const clean = cleanText(text.slice(0, 2 * MAX_NOTE_LENGTH), MAX_NOTE_LENGTH + 1);
    const isCut = [...clean].length > MAX_NOTE_LENGTH;
    this.add(word, { note: isCut ? `${cleanText(clean, MAX_NOTE_LENGTH - 1)}…` : clean });
  }

  async finish(pacer: Pacer): Promise<WordMap<Given>> {
    const isUsual = ({ count, capitalised }: Tally): boolean => capitalised.length >= HABIT * count;
    for (const tally of [this.opening, this.following]) {
      const isHabit = isUsual(this.opening) && isUsual(tally);
      for (const word of tally.capitalised) {
        if (!isHabit || this.needsCapital(word))
          this.add(word, { spelling: this.withCapital(word) });
        if (pacer.needsRest) await pacer.rest();
      }
    }
    return this.given;
  }

  /** A capital in the middle of the word's own sentence is meant. */
  private needsCapital(word: string): boolean {
    if (CALENDAR.test(word)) return true;
    const midSentence = this.given.get(word)?.note?.match(/(?<=[\p{L},] )\p{Lu}\p{L}+/gu);
    return midSentence?.includes(this.withCapital(word)) ?? false;
  }

  private withCapital(word: string): string {
    const spelling = this.given.get(word)?.spelling ?? word;
    return spelling.charAt(0).toUpperCase() + spelling.slice(1);
  }

  private add(word: string, more: Given): void {
    this.given.set(word, { ...this.given.get(word), ...more });
  }
}
