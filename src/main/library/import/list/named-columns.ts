import { message } from '@shared/i18n';
import type { Language } from '@shared/languages';
import { type Outcome, refuseWith, succeed } from '@shared/outcome';
import { cleanText } from '@shared/text';
import { columnLetter, withoutHeadingMark } from '@main/library/import/document';
import { type Column, rolesOf, type Table, tableOf } from './columns';
import { isWordLabel, labelOf } from './labels';
import type { Source } from './read';
import type { ListSheet } from './rows';

/** A way to read a file, as `--column` names it. */
export interface NamedColumn {
  name: string;
  examples: string[];
  /** Other ways to ask for it. */
  aliases: string[];
  sources: Source[];
}

const EXAMPLES = 3;

/** Each column that has letters, and last of all, `all`. */
export function namedColumns(sheets: ListSheet[], language: Language): NamedColumn[] {
  const tables = sheets
    .map((sheet) => tableOf(sheet, language))
    .filter(({ columns }) => columns.length > 0);
  const each = tables.flatMap((table) =>
    table.columns.map((column) => namedColumn(column, table, tables.length > 1)),
  );
  const sources = tables.map((table) => {
    const withWords = table.columns.filter(({ holdsWords }) => holdsWords);
    const columns = rolesOf(table, withWords.length > 0 ? withWords : table.columns);
    return { sheet: table.sheet, columns };
  });
  const examples = each.flatMap((column) => column.examples.slice(0, 1)).slice(0, EXAMPLES);
  return [...each, { name: 'all', examples, aliases: [], sources }];
}

function namedColumn(column: Column, table: Table, isOneOfMany: boolean): NamedColumn {
  const { index, header, texts } = column;
  const { sheet, columns } = table;
  const sheetName = cleanText(sheet.name, 40);
  const isOwnName = header && columns.find((other) => other.header === header) === column;
  const name = isOwnName ? withoutHeadingMark(header) : columnLetter(index);
  const names = [name, columnLetter(index), String(index + 1)];
  const main =
    columns.find((other) => isWordLabel(other.header)) ?? columns.find((other) => other.holdsWords);
  return {
    name: isOneOfMany ? `${sheetName}: ${name}` : name,
    examples: texts.slice(0, EXAMPLES).map((text) => cleanText(text, 40)),
    aliases: [...names, ...names.map((each) => `${sheetName}: ${each}`)].concat(
      column === main ? sheetName : [],
    ),
    sources: [{ sheet, columns: rolesOf(table, [column]) }],
  };
}

export function columnCalled(asked: string, columns: NamedColumn[]): Outcome<NamedColumn> {
  const isAsked = (name: string): boolean => labelOf(name) === labelOf(asked);
  const exact =
    columns.find(({ name }) => name === asked) ?? columns.find(({ name }) => isAsked(name));
  const [match, rival] = exact ? [exact] : columns.filter(({ aliases }) => aliases.some(isAsked));
  if (match && !rival) return succeed(match);
  const names = columns.map(({ name }) => `“${name}”`).join(', ');
  const code = match ? 'importing.ambiguousColumn' : 'importing.noSuchColumn';
  return refuseWith(message(code, { asked: cleanText(asked, 40), names }));
}
