import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

type Value = string | number | boolean | null;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function zipOf(parts: Record<string, string | Buffer>) {
  const entries = Object.entries(parts).map(
    ([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  return zipSync(Object.fromEntries(entries), { level: 1, mtime: '2030-01-01' });
}

/** The parts of an .xlsx file, with shared strings. A sheet whose name begins with `_` is hidden. */
export function workbookParts(sheets: Record<string, Value[][]>) {
  const strings: string[] = [];
  function cell(value: Value, column: number, row: number) {
    const at = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (value === null) return `<c ${at} s="1"/>`;
    if (typeof value === 'string') return `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
    return `<c ${at}${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
  }

  const parts: Record<string, string> = {};
  let [listed, related] = ['', ''];
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const data = rows.map(
      (values, at) =>
        `<row r="${at + 1}">${values.map((value, column) => cell(value, column, at + 1)).join('')}</row>`,
    );
    const target = `worksheets/sheet${index + 1}.xml`;
    const state = name.startsWith('_') ? ' state="hidden"' : '';
    parts[`xl/${target}`] =
      `<worksheet xmlns="${MAIN}"><sheetData>${data.join('')}</sheetData></worksheet>`;
    listed += `<sheet name="${name}" sheetId="${index + 1}"${state} r:id="rId${index}"/>`;
    related += `<Relationship Id="rId${index}" Type="${RELATIONS}/worksheet" Target="${target}"/>`;
  }
  const items = strings.map((text) => `<si><t>${escaped(text)}</t></si>`);
  parts['xl/workbook.xml'] =
    `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${listed}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${related}</Relationships>`;
  parts['xl/sharedStrings.xml'] = `<sst xmlns="${MAIN}">${items.join('')}</sst>`;
  return parts;
}

export const workbookOf = (sheets: Record<string, Value[][]>) => zipOf(workbookParts(sheets));
