import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { GameRecord } from '@shared/game-record';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { sheetCsv, sheetFileName } from '@shared/sheet-csv';
import { explainDiskError } from '@main/storage/files';

const FILE_TYPES = { pdf: 'PDF document', csv: 'Spreadsheet (CSV)' };
const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];
const NOT_PRINTED = 'Could not print. Check that a printer is set up, or save a PDF instead.';

/** Asks where to save a score sheet. A PDF is the window as it prints, which is the sheet alone. */
export async function exportSheet(
  window: BrowserWindow,
  record: GameRecord,
  as: keyof typeof FILE_TYPES,
): Promise<Outcome<string | null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save the score sheet',
    defaultPath: sheetFileName(record, as),
    filters: [{ name: FILE_TYPES[as], extensions: [as] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return succeed(null);
  try {
    await writeFile(filePath, as === 'csv' ? sheetCsv(record) : await printToPdf(window));
    return succeed(basename(filePath));
  } catch (error) {
    return refuse(explainDiskError(`save ${filePath}`, error));
  }
}

export async function print(window: BrowserWindow): Promise<Outcome> {
  // With no printer, Chromium may show no dialog and never answer.
  const printers = await window.webContents.getPrintersAsync().catch(() => []);
  if (printers.length === 0) return refuse(NOT_PRINTED);
  return new Promise((resolve) => {
    window.webContents.print({}, (printed, failure) => {
      resolve(printed || /cancel/i.test(failure) ? succeed(undefined) : refuse(NOT_PRINTED));
    });
  });
}

function printToPdf(window: BrowserWindow): Promise<Buffer> {
  const pageSize = LETTER_PAPER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  return window.webContents.printToPDF({ pageSize, generateTaggedPDF: true });
}
