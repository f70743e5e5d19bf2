import readWorkbook from 'read-excel-file/universal';
import type { LanguageId } from '@shared/languages';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { columnLetter, type Document } from './document';
import { type Parts, repack } from './office-package';

/** The library fills in every blank cell above and to the left of the furthest value. */
const MAX_CELLS = 10_000_000;

/** Excel stores these words as booleans, and shows them in its own language. */
const BOOLEANS: Record<LanguageId, { true: string; false: string }> = {
  en: { true: 'true', false: 'false' },
  es: { true: 'verdadero', false: 'falso' },
  fr: { true: 'vrai', false: 'faux' },
};

const SHEET_TAG = /<(?:\w+:)?sheet\s[^<>]*>/g;
const HIDDEN = /\sstate=["'](hidden|veryHidden)/;
const ROW_OR_CELL = /<((?:\w+:)?(row|c))((?:\s[^<>]*)?\/?)>/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/;

/** The visible sheets of a workbook. */
export async function readXlsx(parts: Parts, language: LanguageId): Promise<Outcome<Document>> {
  const ready: Parts = new Map();
  let cellCount = 0;
  for (const [name, xml] of parts) {
    const { addressed, area } = addressCells(xml);
    cellCount += area;
    if (cellCount > MAX_CELLS) return refuse('importing.tooManyCells');
    ready.set(name, withoutHiddenSheets(addressed));
  }

  const file = new Blob([new Uint8Array(await repack(ready))]);
  const workbook = await readWorkbook(file, { trim: false });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((values) => values.map((value) => textOf(value, language))),
  }));
  return succeed({ kind: 'sheets', sheets });
}

function textOf(value: unknown, language: LanguageId): string {
  if (typeof value === 'boolean') return BOOLEANS[language][`${value}`];
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return String(value ?? '');
}

/** The library does not say which sheets are hidden, but passes over any that has no name. */
function withoutHiddenSheets(xml: string): string {
  return xml.replace(SHEET_TAG, (tag) => (HIDDEN.test(tag) ? tag.replace(/\sname=/, ' x=') : tag));
}

/** A cell may leave out its address, which the library needs. `area` reaches to the furthest value. */
function addressCells(xml: string): { addressed: string; area: number } {
  let [row, column, width, height] = [0, 0, 1, 0];
  const addressed = xml.replace(ROW_OR_CELL, (tag, name, kind, attributes) => {
    const [address, letters = '', digits] = ADDRESS.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [Number(digits ?? row + 1), 0];
    else column = address ? columnNumberOf(letters) : column + 1;
    height = Math.max(height, row);
    if (!tag.endsWith('/>')) width = Math.max(width, column);
    if (address || kind === 'row') return tag;
    return `<${name} r="${columnLetter(column - 1)}${row}"${attributes}>`;
  });
  return { addressed, area: width * height };
}

/** Column "AA" is number 27. */
function columnNumberOf(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}
