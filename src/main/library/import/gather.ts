import { type Language, LANGUAGES } from '@shared/languages';
import type { Given } from '@shared/library/list-entry';
import { message } from '@shared/i18n';
import { cleanText } from '@shared/text';
import {
  type LostLetter,
  MAX_IMPORT_WORDS,
  type Skipped,
  type SkipReason,
} from '@shared/library/word-import';
import type { Pacer } from '@main/pacer';
import type { Source } from './choose';
import { entriesIn, type Found } from './entries';
import { GivenGatherer, noteReader } from './given';
import { ImportError, textOf, type Row } from './sheet';
import { WordMap } from './word-map';

export interface Gathered {
  /** In order, each once. */
  words: string[];
  given: WordMap<Given>;
  skipped: Skipped[];
  lostLetter?: LostLetter;
}

const EXAMPLES = 50;
const EXAMPLE_LENGTH = 60;

export async function gatherWords(
  sources: Source[],
  language: Language,
  pacer: Pacer,
): Promise<Gathered> {
  const words = new WordMap<true>();
  const given = new GivenGatherer();
  const skipped = new Map<SkipReason, Skipped>();

  let lostLetter: LostLetter | undefined;

  function skip(reason: SkipReason, line: number, text: string): void {
    const group = skipped.get(reason) ?? { reason, count: 0, examples: [] };
    skipped.set(reason, group);
    if (++group.count > EXAMPLES) return;
    group.examples.push({
      line,
      text: cleanText(text.slice(0, 2 * EXAMPLE_LENGTH), EXAMPLE_LENGTH),
    });
  }

  function take({ word, written, isFurtherForm }: Found, line: number): void {
    words.set(word, true);
    if (words.size > MAX_IMPORT_WORDS) {
      throw new ImportError(message('importing.tooManyWords'));
    }
    if (written !== word) lostLetter ??= letterLostIn(written, language);
    given.spell(word, written, isFurtherForm ? null : line);
  }

  for (const { layout, columns } of sources) {
    const wanted = columns && new Set(columns.map((column) => column.index));
    const noteBeside = noteReader({ layout, columns });
    let rowsRead = 0;
    for await (const row of layout.sheet.rows()) {
      if (rowsRead++ < layout.length || repeatsHeader(row, layout.header) || isTotal(row)) {
        if (/\p{L}/u.test(textOf(row))) skip('heading', row.line, textOf(row));
        continue;
      }
      for (const cell of row.cells) {
        if (wanted && !wanted.has(cell.column)) continue;
        for (const entry of entriesIn(cell.text, layout.dashIsBullet, language)) {
          if ('skip' in entry) skip(entry.skip, row.line, entry.text);
          else if (language.hasAccents && words.has(entry.word) && given.differs(entry)) {
            skip('twin', row.line, entry.text);
          } else {
            if (words.has(entry.word)) skip('repeat', row.line, entry.text);
            else take(entry, row.line);
            const note = noteBeside(row) || entry.note;
            if (note) given.note(entry.word, note);
          }
          if (pacer.needsRest) await pacer.rest();
        }
      }
      if (pacer.needsRest) await pacer.rest();
    }
  }
  const sorted: string[] = [];
  await sortInto(sorted, words.keys(), pacer);
  return {
    words: sorted,
    given: await given.finish(pacer),
    skipped: [...skipped.values()],
    ...(lostLetter && { lostLetter }),
  };
}

function letterLostIn(written: string, language: Language): LostLetter | undefined {
  const small = written.toLowerCase();
  if (language.isPlain(small)) return undefined;
  const keeper = Object.values(LANGUAGES).find(({ alphabet }) =>
    alphabet.some((letter) => small.includes(letter) && !language.isPlain(letter)),
  );
  return keeper && { written, word: language.fold(written), language: keeper.id };
}

/** Lists that were joined together, or laid out for printing, have their header more than once. */
function repeatsHeader({ cells }: Row, header: Row | null): boolean {
  if (cells.length < 2 || cells.length !== header?.cells.length) return false;
  return cells.every((cell, index) => cell.text === header.cells[index]?.text);
}

/** A spreadsheet's last row: "Total, 20". */
function isTotal({ cells: [label, number, more] }: Row): boolean {
  return !more && /^(Total|TOTAL):?$/.test(label?.text ?? '') && /^\d+$/.test(number?.text ?? '');
}

/** So many words sort within one slice of time. */
const FEW = 5000;

/** Sorts folded words, in a way that can rest: a million at once would stall a game for a second. */
async function sortInto(
  sorted: string[],
  words: Iterable<string>,
  pacer: Pacer,
  depth = 0,
): Promise<void> {
  const byLetter = new Map<string, string[]>();
  for (const word of words) {
    const letter = word.charAt(depth);
    const group = byLetter.get(letter);
    if (group) group.push(word);
    else byLetter.set(letter, [word]);
    if (pacer.needsRest) await pacer.rest();
  }
  for (const letter of [...byLetter.keys()].sort()) {
    const group = byLetter.get(letter) ?? [];
    if (group.length <= FEW) sorted.push(...group.sort());
    else await sortInto(sorted, group, pacer, depth + 1);
    if (pacer.needsRest) await pacer.rest();
  }
}
