import { sum } from '@shared/lists';
import type { LanguageId } from '@shared/languages';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@shared/library/import';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import { decode } from './decode';
import { type Document, withPlainLineEnds } from './document';
import { readDocx } from './docx';
import { isZip, otherKindOf, otherZipKindOf } from './file-kinds';
import { openPackage, type Parts } from './office-package';
import { readXlsx } from './xlsx';

const SAMPLE_LENGTH = 64 * 1024;

/** Reads a text, .xlsx or .docx file, going by what is in it and not by its name. */
export async function readDocument(
  file: Uint8Array,
  language: LanguageId,
): Promise<Outcome<Document>> {
  if (file.length > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const otherKind = otherKindOf(bytes);
  if (otherKind) return refuseWith(otherKind);

  const read = isZip(bytes)
    ? await readOffice(bytes, language).catch(() => refuse('importing.damaged'))
    : readText(bytes);
  return read.ok ? withinLimits(read.value) : read;
}

function readText(bytes: Buffer): Outcome<Document> {
  const text = withPlainLineEnds(decode(bytes));
  const sample = text.slice(0, SAMPLE_LENGTH);
  const strays = sample.match(/[^\P{Cc}\t\n]|\uFFFD/gu)?.length ?? 0;
  // One or two, such as DOS's end-of-file mark, do not make a file binary.
  if (strays > 2 + sample.length / 50) return refuse('importing.notText');
  return succeed({ kind: 'text', text });
}

async function readOffice(bytes: Buffer, language: LanguageId): Promise<Outcome<Document>> {
  const { names, unpack } = await openPackage(bytes);
  const read = names.includes('xl/workbook.xml')
    ? (parts: Parts) => readXlsx(parts, language)
    : names.some((name) => /^word\/document\d*\.xml$/.test(name)) && readDocx;
  if (!read) return refuseWith(otherZipKindOf(names));
  const parts = await unpack();
  return parts.ok ? read(parts.value) : parts;
}

function withinLimits(document: Document): Outcome<Document> {
  if (document.kind === 'text') {
    if (!/\S/.test(document.text)) return refuse('importing.empty');
    const lines = document.text.split('\n', MAX_IMPORT_ROWS + 1);
    return lines.length > MAX_IMPORT_ROWS ? refuse('importing.tooManyRows') : succeed(document);
  }

  const rows = document.sheets.flatMap((sheet) => sheet.rows);
  if (rows.length > MAX_IMPORT_ROWS) return refuse('importing.tooManyRows');
  // A workbook stores a text once, however many cells show it.
  const length = sum(rows.map((cells) => sum(cells.map((cell) => cell.length))));
  if (length > MAX_IMPORT_BYTES) return refuse('importing.tooBigUnpacked');
  return length === 0 ? refuse('importing.empty') : succeed(document);
}
