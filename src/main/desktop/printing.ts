import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { diskRefusal } from '@main/storage/files';
import { t } from '@main/host-locale';

const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** What some system does not allow in a file's name. A class may be called "3/4 Blue". */
const NOT_IN_NAMES = /[\\/:*?"<>|]/g;

/** Asks where to save a CSV, or with none a PDF of the window as it prints. */
export function exportFile(
  window: BrowserWindow,
  name: string,
  csv: string | null,
): Promise<Outcome<string | null>> {
  const as = csv === null ? 'pdf' : 'csv';
  const fileName = `${name.replace(NOT_IN_NAMES, '-')}.${as}`;
  return saveAs(window, t('desktop.saveFile', { name }), fileName, as, async () =>
    succeed(csv ?? (await printToPdf(window))),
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
