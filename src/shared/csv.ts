import { cleanText } from './text';

export type Field = string | number | undefined;

/** Without it, Excel reads UTF-8 as the local code page and spoils every accent. */
const BYTE_ORDER_MARK = '\uFEFF';
const MAX_FIELD_LENGTH = 400;

/** A file that any spreadsheet opens, with nothing in it taken for a formula. */
export function csvText(rows: readonly Field[][]): string {
  return BYTE_ORDER_MARK + rows.map((fields) => `${fields.map(csvField).join(',')}\r\n`).join('');
}

/** "2026-03-14 19:30", which spreadsheets everywhere read as a time. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function csvField(field: Field): string {
  if (typeof field !== 'string') return String(field ?? '');
  // An apostrophe keeps a formula as text. Where Excel parts fields at semicolons, one can
  // begin after any of those too.
  const text = cleanText(field, MAX_FIELD_LENGTH).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
