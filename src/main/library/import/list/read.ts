import { type Language, LANGUAGES } from '@shared/languages';
import {
  type Choices,
  type ColumnRole,
  type LostLetter,
  PREVIEW_ROWS,
  type PreviewRow,
  type Skipped,
  type SkipReason,
} from '@shared/library/import';
import { type ListEntry, MAX_NOTE_LENGTH } from '@shared/library/list-entry';
import { cleanText } from '@shared/text';
import { unmarked, withoutHeadingMark } from '@main/library/import/document';
import { type Table, tableOf } from './columns';
import { entriesIn, type Entry, type Found, type Style, styleOf } from './entries';
import { isSentence } from './labels';
import { hasLetters, type ListSheet, type Row, rowOf } from './rows';
import { spellingsOf, type Written } from './spellings';

/** A sheet, and how it is to be read. */
export interface Source extends Pick<Choices, 'rows'> {
  sheet: ListSheet;
  columns: ColumnRole[];
}

export interface ReadList {
  /** Sorted by word, each once. */
  entries: ListEntry[];
  /** The first `PREVIEW_ROWS`. */
  rows: PreviewRow[];
  skipped: Skipped[];
  lostLetter?: LostLetter;
}

const EXAMPLES = 50;
const EXAMPLE_LENGTH = 60;
const GRAMMAR_TAG = /^(n|v|vb|adj|adv|pl|noun|verb|adjective|adverb|plural|prep(osition)?)\.?$/i;

export function readList(sources: Source[], language: Language): ReadList {
  const reader = new ListReader(language);
  sources.forEach((source) => reader.read(source));
  return reader.finish();
}

class ListReader {
  private readonly words = new Map<string, Written>();
  private readonly skipped = new Map<SkipReason, Skipped>();
  private readonly rows: PreviewRow[] = [];
  /** The word of the row before, if it had just one. */
  private previous?: Written;

  constructor(private readonly language: Language) {}

  read({ sheet, columns, rows: chosen = {} }: Source): void {
    const table = tableOf(sheet, this.language);
    const texts = table.body.flatMap((row) => cellsAs('word', row, columns));
    const style = styleOf(texts, this.language);

    for (const [index, cells] of sheet.rows.entries()) {
      const isChosen = chosen[index];
      const shown: PreviewRow = { index, cells: unmarked(cells), gives: [] };
      const row = rowOf(isChosen ? shown.cells : cells, index);
      if (this.rows.length < PREVIEW_ROWS) this.rows.push(shown);
      if (!hasLetters(row.text)) continue;

      if (isChosen === false) this.skip('unwanted', row.text, shown);
      else if (!isChosen && isHeadingRow(row, table)) this.skip('heading', row.text, shown);
      else if (isChosen || !this.tookAsSentence(row, style)) {
        const rowStyle = isChosen ? { ...style, hasCapitals: true, isGlossary: true } : style;
        const entries = cellsAs('word', row, columns).flatMap((cell) => entriesIn(cell, rowStyle));
        if (entries.length === 0) this.skip('wordless', row.text, shown);
        this.take(entries, noteIn(row, columns, table), shown);
      }
    }
  }

  finish(): ReadList {
    const words = [...this.words.values()];
    const entries = spellingsOf(words).sort((a, b) => (a.word < b.word ? -1 : 1));
    const lostLetter = firstLostLetter(words, this.language);
    return { entries, rows: this.rows, skipped: [...this.skipped.values()], lostLetter };
  }

  /** A line by itself may be the sentence of the word above it, or go on with its meanings. */
  private tookAsSentence({ texts, text }: Row, { dashIsBullet }: Style): boolean {
    const { previous } = this;
    if (!previous || texts.length > 1) return false;
    if (previous.note) {
      if (dashIsBullet || !/^[-•*] /.test(previous.note) || text[0] !== previous.note[0])
        return false;
      previous.note = noteOf(`${previous.note} ${text}`);
      return true;
    }
    // Its last letter may change, as in "carries".
    const stem = previous.written.slice(0, Math.max(3, previous.written.length - 1)).toLowerCase();
    const isIts = isSentence(text) && text.toLowerCase().includes(stem);
    if (isIts) previous.note = noteOf(text);
    return isIts;
  }

  private take(entries: Entry[], rowNote: string, shown: PreviewRow): void {
    let place = 0;
    for (const entry of entries) {
      if ('skip' in entry) {
        this.skip(entry.skip, entry.text, shown);
        continue;
      }
      if (!entry.isFurtherForm) place++;
      const { word, written, text, note = '' } = entry;
      const earlier = this.words.get(word);
      if (earlier && this.isTwin(earlier, entry)) {
        this.skip('twin', text, shown);
        continue;
      }
      const taken = earlier ?? { word, written, opensLine: place <= 1 };
      taken.note ??= noteOf(rowNote || note);
      this.words.set(word, taken);
      if (earlier) this.skip('repeat', text, shown);
      else shown.gives.push(word);
    }
    if (shown.gives.length > 0) delete shown.skipped;
    this.previous = place === 1 ? this.words.get(shown.gives[0] ?? '') : undefined;
  }

  /** The same cards with other accents: *papa* and *papá*. */
  private isTwin(earlier: Written, { written }: Found): boolean {
    return this.language.hasAccents && earlier.written.toLowerCase() !== written.toLowerCase();
  }

  private skip(reason: SkipReason, text: string, shown: PreviewRow): void {
    shown.skipped ??= reason;
    this.previous = undefined;
    const group = this.skipped.get(reason) ?? { reason, count: 0, examples: [] };
    this.skipped.set(reason, group);
    if (++group.count > EXAMPLES) return;
    const example = cleanText(
      withoutHeadingMark(text.slice(0, 2 * EXAMPLE_LENGTH)),
      EXAMPLE_LENGTH,
    );
    group.examples.push({ line: shown.index + 1, text: example });
  }
}

/** A row that is wider than the first ones goes on as its last column does. */
function cellsAs(role: ColumnRole, { cells }: Row, columns: ColumnRole[]): string[] {
  return cells.filter((cell, at) => cell && (columns[at] ?? columns.at(-1)) === role);
}

/** Columns with their own headers are a meaning and a sentence. Others are one sentence, cut up. */
function noteIn(row: Row, columns: ColumnRole[], { header, sheet }: Table): string {
  return row.cells.reduce((note, cell, at) => {
    if (!cell || (columns[at] ?? columns.at(-1)) !== 'sentence') return note;
    if (!note) return cell;
    if (sheet.isCutAtSpaces) return `${note} ${cell}`;
    return header?.cells[at] ? `${note} — ${cell}` : `${note}, ${cell}`;
  }, '');
}

function noteOf(text: string): string | undefined {
  if (!hasLetters(text) || GRAMMAR_TAG.test(text)) return undefined;
  const clean = cleanText(text.slice(0, 2 * MAX_NOTE_LENGTH).normalize(), MAX_NOTE_LENGTH + 1);
  return [...clean].length > MAX_NOTE_LENGTH ? `${cleanText(clean, MAX_NOTE_LENGTH - 1)}…` : clean;
}

/** Titles, the header wherever it is repeated, and a spreadsheet's "Total, 20". */
function isHeadingRow({ index, texts, text }: Row, { start, header }: Table): boolean {
  if (index < start) return true;
  return texts.length > 1 && (text === header?.text || /^(Total|TOTAL):? \d+$/.test(text));
}

function firstLostLetter(words: Written[], language: Language): LostLetter | undefined {
  const keepers = Object.values(LANGUAGES).flatMap(({ id, alphabet }) =>
    alphabet.filter((letter) => !language.isPlain(letter)).map((letter) => ({ id, letter })),
  );
  for (const { word, written } of words) {
    const keeper = keepers.find(({ letter }) => written.toLowerCase().includes(letter));
    if (keeper) return { written, word, language: keeper.id };
  }
  return undefined;
}
