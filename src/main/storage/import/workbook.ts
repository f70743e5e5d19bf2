import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import type { Pacer } from '../pacer';
import { describeZip } from './file-kinds';
import { ImportError, type Cell, type Row, type Sheet } from './sheet';
import { DAMAGED_WORKBOOK, listParts, unpackXml } from './unzip';

const CHUNK_BYTES = 16 * 1024;
const WORKBOOK = 'xl/workbook.xml';

type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix. `text` is what stood directly before the end tag. */
interface XmlListener {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string, text: string): void;
}

/** The visible worksheets of an .xlsx file. */
export async function workbookSheets(zip: Buffer, pacer: Pacer): Promise<Sheet[]> {
  const { names, size } = listParts(zip);
  if (!names.includes(WORKBOOK)) throw new ImportError(describeZip(names));
  const parts = await unpackXml(zip, size, pacer);
  const read = async (part: Buffer | undefined, listener: XmlListener): Promise<void> => {
    const steps = parseInSteps(part, listener);
    while (!steps.next().done) if (pacer.needsRest) await pacer.rest();
  };

  const partsById = new Map<string | undefined, Buffer | undefined>();
  const strings: string[] = [];
  let stringsPart = parts.get('xl/sharedstrings.xml');
  await read(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Target = '', Type = '' }) {
      const part = parts.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
      if (Type.endsWith('/worksheet')) partsById.set(Id, part);
      if (Type.endsWith('/sharedStrings')) stringsPart = part;
    },
  });
  if (stringsPart)
    await read(
      stringsPart,
      richText('si', (text) => strings.push(text)),
    );

  const sheets: Sheet[] = [];
  await read(parts.get(WORKBOOK), {
    open(tag, { name = '', state = 'visible', ...others }) {
      const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      if (tag !== 'sheet' || state !== 'visible' || !partsById.has(id)) return;
      const part = partsById.get(id);
      // Each part is read once, however many sheets claim it.
      partsById.delete(id);
      sheets.push({ name, cutAtSpaces: false, rows: () => worksheetRows(part, strings, pacer) });
    },
  });
  return sheets;
}

async function* worksheetRows(
  part: Buffer | undefined,
  strings: readonly string[],
  pacer: Pacer,
): AsyncGenerator<Row> {
  const ready: Row[] = [];
  let [line, column, type] = [0, -1, ''];
  let cells: Cell[] = [];
  const addCell = (text = ''): void => {
    if (text.trim()) cells.push({ column, text: text.trim() });
  };
  const inline = richText('is', addCell);

  const steps = parseInSteps(part, {
    open(tag, attributes) {
      inline.open(tag, attributes);
      if (tag === 'row') [line, column, cells] = [Number(attributes.r) || line + 1, -1, []];
      if (tag === 'c') [column, type] = [columnOf(attributes.r) ?? column + 1, attributes.t ?? ''];
    },
    close(tag, text) {
      inline.close(tag, text);
      if (tag === 'row' && cells.length > 0) ready.push({ line, cells });
      if (tag !== 'v' || type === 'e') return;
      if (type === 's') addCell(strings[Number(text)]);
      // Excel turns the words "true" and "false" into values of their own.
      else addCell(type === 'b' ? String(text === '1') : text);
    },
  });
  for (const share of steps) {
    yield* ready.splice(0);
    pacer.reached(share);
    if (pacer.needsRest) await pacer.rest();
  }
}

/** Gathers the runs of text inside each `container`, less any guide to pronunciation. */
function richText(container: string, onText: (text: string) => void): Required<XmlListener> {
  let gathered = '';
  let isGuide = false;
  return {
    open(tag) {
      if (tag === container) gathered = '';
      if (tag === 'rPh') isGuide = true;
    },
    close(tag, text) {
      if (tag === 't' && !isGuide) gathered += text;
      if (tag === 'rPh') isGuide = false;
      if (tag === container) onText(gathered.replace(/_x([\da-f]{4})_/gi, unescapeCharacter));
    },
  };
}

function unescapeCharacter(_: string, code: string): string {
  return String.fromCharCode(parseInt(code, 16));
}

/** "C7" is in column 2. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (letters === undefined) return undefined;
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** Parses a part, stopping after each chunk with the share that has been read. */
function* parseInSteps(part: Buffer | undefined, listener: XmlListener): Generator<number> {
  if (!part) throw new ImportError(DAMAGED_WORKBOOK);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    listener.open?.(unprefixed(name), attributes);
  });
  parser.on('closetag', ({ name }) => listener.close?.(unprefixed(name), text));
  parser.on('error', () => {
    throw new ImportError(DAMAGED_WORKBOOK);
  });

  const decoder = new TextDecoder();
  for (let start = 0; start < part.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(part.subarray(start, start + CHUNK_BYTES), { stream: true }));
    yield start / part.length;
  }
  parser.close();
}
