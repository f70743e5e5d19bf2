import { message } from '@shared/i18n';
import { cleanText } from '@shared/text';
import { EVERY_COLUMN, type ColumnChoice } from '@shared/library/word-import';
import { isWordLabel, labelOf } from './labels';
import { columnLetter, type Column, type Layout } from './layout';
import { ImportError } from './sheet';

/** Part of a sheet to take words from. With no `columns`, all of it. */
export interface Source {
  layout: Layout;
  columns?: Column[];
}

export interface Choice {
  /** What the user may pick from; empty when there is only one way to read the file. */
  offered: ColumnChoice[];
  /** Null when the user must pick. */
  picked: { name: string; sources: Source[] } | null;
}

interface Option extends ColumnChoice {
  /** Other ways to ask for it. */
  aliases: string[];
  sources: Source[];
}

const EXAMPLES = 3;

/** Settles which columns to read: those asked for by name, or else those that are plainly meant. */
export function chooseColumns(allLayouts: Layout[], asked?: string): Choice {
  const layouts = allLayouts.filter((layout) => layout.wordsIn !== 'nowhere');
  const options = layouts.flatMap((layout) => optionsIn(layout, layouts.length > 1));
  const everything: Option = {
    name: EVERY_COLUMN,
    aliases: [],
    examples: options.flatMap((option) => option.examples.slice(0, 1)).slice(0, EXAMPLES),
    sources: layouts.map(wordsOf),
  };

  const picked =
    asked === undefined
      ? plainlyMeant(layouts, options, everything)
      : named([...options, everything], asked);
  const offered = options.length > 1 ? [...options, everything] : [];
  return { offered: offered.map(({ name, examples }) => ({ name, examples })), picked };
}

function optionsIn(layout: Layout, isOneOfMany: boolean): Option[] {
  const sheetName = cleanText(layout.sheet.name, 40);
  return layout.columns.map((column) => {
    const names = [column.name, columnLetter(column.index), String(column.index + 1)];
    const inSheet = names.map((name) => `${sheetName}: ${name}`);
    return {
      name: isOneOfMany ? `${sheetName}: ${column.name}` : column.name,
      aliases: [...names, ...inSheet, ...(column === layout.wordsIn ? [sheetName] : [])],
      examples: column.texts.slice(0, EXAMPLES).map((text) => cleanText(text, 40)),
      sources: [{ layout, columns: [column] }],
    };
  });
}

/** All that holds words in a sheet, which leaves out a column of meanings. */
function wordsOf(layout: Layout): Source {
  const columns = layout.columns.filter((column) => column.holdsWords);
  const isMixed = columns.length > 0 && columns.length < layout.columns.length;
  return isMixed && layout.wordsIn !== 'every' ? { layout, columns } : { layout };
}

function plainlyMeant(layouts: Layout[], options: Option[], everything: Option): Choice['picked'] {
  // A workbook may also have a sheet of notes, or of something else.
  const withWords = layouts.filter(({ columns }) => columns.some((column) => column.holdsWords));
  const labelled = withWords.filter(({ columns }) => columns.some(({ name }) => isWordLabel(name)));
  const layout = [layouts, withWords, labelled].find((some) => some.length === 1)?.[0];
  if (!layout) return layouts.length === 0 ? everything : null;
  if (layout.wordsIn === 'unclear') return null;

  const own = options.filter(({ sources }) => sources[0]?.layout === layout);
  if (layout.wordsIn !== 'every') {
    return own.find(({ sources }) => sources[0]?.columns?.[0] === layout.wordsIn) ?? null;
  }
  return { name: own.length === 1 && own[0] ? own[0].name : EVERY_COLUMN, sources: [{ layout }] };
}

function named(options: Option[], asked: string): Option {
  const isAsked = (name: string): boolean => labelOf(name) === labelOf(asked);
  const exact =
    options.find(({ name }) => name === asked) ?? options.find(({ name }) => isAsked(name));
  const [match, rival] = exact ? [exact] : options.filter(({ aliases }) => aliases.some(isAsked));
  if (match && !rival) return match;
  const names = options.map(({ name }) => `“${name}”`).join(', ');
  const code = match ? 'importing.ambiguousColumn' : 'importing.noSuchColumn';
  throw new ImportError(message(code, { asked: cleanText(asked, 40), names }));
}
