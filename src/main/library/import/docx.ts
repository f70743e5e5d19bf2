import mammoth from 'mammoth';
import { type Outcome, succeed } from '@shared/outcome';
import { asHeading, type Document, type Sheet } from './document';
import { type Parts, repack } from './office-package';

/** As much of mammoth's tree as is read here. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  colSpan?: number;
  rowSpan?: number;
}

/** Word allows no more. */
const MAX_COLUMNS = 63;

/** A sheet for each table, with the paragraphs around it as rows; or text, if there is no table. */
export async function readDocx(parts: Parts): Promise<Outcome<Document>> {
  const blocks = await blocksOf(parts);
  if (!blocks.some(isTable)) {
    return succeed({ kind: 'text', text: blocks.flatMap(linesOf).join('\n') });
  }

  const sheets: Sheet[] = [];
  let rows: string[][] = [];
  const lastTable = blocks.findLast(isTable);
  for (const block of blocks) {
    const added = isTable(block) ? rowsOf(block) : linesOf(block).map((line) => [line]);
    for (const row of added) rows.push(row);
    if (!isTable(block)) continue;
    sheets.push({ name: String(sheets.length + 1), rows });
    if (block !== lastTable) rows = [];
  }
  return succeed({ kind: 'sheets', sheets });
}

async function blocksOf(parts: Parts): Promise<Element[]> {
  let blocks: Element[] = [];
  // Only this hook is shown the tree. It leaves nothing to turn into HTML.
  function transformDocument(document: Element): Element {
    blocks = document.children ?? [];
    return { ...document, children: [] };
  }
  await mammoth.convertToHtml({ buffer: await repack(parts) }, { transformDocument });
  return blocks;
}

function isTable({ type }: Element): boolean {
  return type === 'table';
}

function linesOf(paragraph: Element): string[] {
  const text = textOf(paragraph).trimEnd();
  const isHeading = text !== '' && /^(heading|title|subtitle)/i.test(paragraph.styleName ?? '');
  return text.split('\n').map((line) => (isHeading ? asHeading(line) : line));
}

function textOf({ type, value = '', children = [] }: Element): string {
  if (type === 'text') return value;
  if (type === 'tab') return '\t';
  if (type === 'break') return '\n';
  return children.map(textOf).join('') + (type === 'paragraph' ? '\n' : '');
}

/** A merged cell's text goes in the first place that it covers, so that columns stay in line. */
function rowsOf({ children: rows = [] }: Element): string[][] {
  const coveredUntil: number[] = [];
  return rows.map(({ children: cells = [] }, index) => {
    const texts: string[] = [];
    for (const cell of cells) {
      while ((coveredUntil[texts.length] ?? 0) > index) texts.push('');
      for (let span = 0; span < Math.min(cell.colSpan ?? 1, MAX_COLUMNS); span++) {
        coveredUntil[texts.length] = index + (cell.rowSpan ?? 1);
        texts.push(span === 0 ? textOf(cell).trim() : '');
      }
    }
    return texts;
  });
}
