import { writeFile } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { diskRefusal, replaceFile } from '@main/storage/files';
import { isOwnFile, isReplaceable } from '@main/storage/restore';
import { t } from '@main/host-locale';

const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** What some system does not allow in a file's name. A class may be called "3/4 Blue". */
const NOT_IN_NAMES = /[\\/:*?"<>|]/g;

/** Asks where to save a file, or with no content a PDF of the window. Null if the user thought again. */
export async function saveFile(
  window: BrowserWindow,
  database: Database,
  fileName: string,
  content: string | Uint8Array | null,
): Promise<Outcome<string | null>> {
  const { name, ext } = parse(fileName.replace(NOT_IN_NAMES, '-'));
  const as = ext.slice(1) as 'csv' | 'db' | 'pdf';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: t('desktop.saveFile', { name }),
    defaultPath: name + ext,
    filters: [
      { name: t(as === 'db' ? 'backups.fileType' : `desktop.fileType.${as}`), extensions: [as] },
    ],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return succeed(null);
  try {
    if (isOwnFile(database, filePath)) return refuse('backups.ownFile', { path: filePath });
    const bytes = content ?? (await printToPdf(window));
    if (as !== 'db') await writeFile(filePath, bytes);
    else if (isReplaceable(filePath)) replaceFile(filePath, bytes);
    else return refuse('backups.wouldReplace', { path: filePath });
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
