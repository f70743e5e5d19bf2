import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { GameRecord } from '@shared/game-record';
import { t } from '@shared/messages';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { sheetCsv, sheetFileName } from '@shared/sheet-csv';
import { diskRefusal } from '@main/storage/files';

const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** Asks where to save a score sheet. A PDF is the window as it prints, which is the sheet alone. */
export function exportSheet(
  window: BrowserWindow,
  record: GameRecord,
  as: 'pdf' | 'csv',
): Promise<Outcome<string | null>> {
  return saveAs(window, t('desktop.saveSheet'), sheetFileName(record, as), as, async () =>
    succeed(as === 'csv' ? sheetCsv(record) : await printToPdf(window)),
  );
}

/** Makes the content only once a place has been chosen. Null if the user thought again. */
export async function saveAs(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
  as: 'pdf' | 'csv',
  make: () => Promise<Outcome<string | Buffer>>,
): Promise<Outcome<string | null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath,
    filters: [{ name: t(`desktop.fileType.${as}`), extensions: [as] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return succeed(null);
  try {
    const content = await make();
    if (!content.ok) return content;
    await writeFile(filePath, content.value);
    return succeed(basename(filePath));
  } catch (error) {
    return diskRefusal('storage.cannotSave', filePath, error);
  }
}

export async function print(window: BrowserWindow): Promise<Outcome> {
  // With no printer, Chromium may show no dialog and never answer.
  const printers = await window.webContents.getPrintersAsync().catch(() => []);
  if (printers.length === 0) return refuse('desktop.notPrinted');
  return new Promise((resolve) => {
    window.webContents.print({}, (printed, failure) => {
      resolve(
        printed || /cancel/i.test(failure) ? succeed(undefined) : refuse('desktop.notPrinted'),
      );
    });
  });
}

function printToPdf(window: BrowserWindow): Promise<Buffer> {
  const pageSize = LETTER_PAPER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  return window.webContents.printToPDF({ pageSize, generateTaggedPDF: true });
}
