import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { SaxesParser } from 'saxes';
import type { Pacer } from '@main/pacer';
import { encodingOf } from './decode';
import { refuseOtherZips } from './file-kinds';
import { ImportError, type Cell, type Row, type Sheet } from './sheet';
import { DAMAGED_WORKBOOK, Zip } from './unzip';

const CHUNK_BYTES = 16 * 1024;
/** The package itself, whose relationships lead to the workbook. */
const PACKAGE = '';
/** Where Excel keeps these, for a file that does not say. */
const USUAL = { workbook: 'xl/workbook.xml', strings: 'xl/sharedstrings.xml' };

type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix. `text` is what stood directly before the end tag. */
interface XmlListener {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string, text: string): void;
}

/** A link from one part to another. `kind` is the last word of its type, such as "worksheet". */
interface Relationship {
  id: string | undefined;
  kind: string;
  part: string;
}

/** The visible worksheets of an .xlsx file. */
export async function workbookSheets(bytes: Buffer, pacer: Pacer): Promise<Sheet[]> {
  const zip = new Zip(bytes, pacer);

  async function read(part: string, listener: XmlListener): Promise<void> {
    const steps = parseInSteps(await zip.unpack(part), listener);
    while (!steps.next().done) if (pacer.needsRest) await pacer.rest();
  }

  async function relationshipsOf(source: string): Promise<Relationship[]> {
    const found: Relationship[] = [];
    await read(relationshipsPart(source), {
      open(_, { Id, Target = '', Type = '' }) {
        const path = posix.resolve('/', posix.dirname(source), Target).slice(1).toLowerCase();
        const part = zip.has(path) ? path : unescape(path);
        found.push({ id: Id, kind: posix.basename(Type), part });
      },
    });
    return found;
  }

  const roots = zip.has(relationshipsPart(PACKAGE)) ? await relationshipsOf(PACKAGE) : [];
  const workbook = roots.find(({ kind }) => kind === 'officeDocument')?.part ?? USUAL.workbook;
  refuseOtherZips(zip.names, workbook);
  zip.refuseIfTooBig();

  const related = await relationshipsOf(workbook);
  const strings: string[] = [];
  const stringsPart = related.find(({ kind }) => kind === 'sharedStrings')?.part ?? USUAL.strings;
  if (zip.has(stringsPart))
    await read(
      stringsPart,
      richText('si', (text) => strings.push(text)),
    );

  const worksheets = related.filter(({ kind }) => kind === 'worksheet');
  const partsById = new Map(worksheets.map(({ id, part }) => [id, part]));
  // Each part is read once, however many sheets claim it.
  const namesByPart = new Map<string, string>();
  await read(workbook, {
    open(tag, { name = '', state = 'visible', ...others }) {
      const part = partsById.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && part && !namesByPart.has(part))
        namesByPart.set(part, name);
    },
  });

  const sheets: Sheet[] = [];
  for (const [part, name] of namesByPart) {
    const xml = await zip.unpack(part);
    sheets.push({ name, cutAtSpaces: false, rows: () => worksheetRows(xml, strings, pacer) });
  }
  return sheets;
}

function relationshipsPart(source: string): string {
  return posix.join(posix.dirname(source), '_rels', `${posix.basename(source)}.rels`);
}

async function* worksheetRows(
  part: Buffer,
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
function* parseInSteps(part: Buffer, listener: XmlListener): Generator<number> {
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

  const decoder = new TextDecoder(encodingOf(part));
  for (let start = 0; start < part.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(part.subarray(start, start + CHUNK_BYTES), { stream: true }));
    yield start / part.length;
  }
  parser.close();
}
