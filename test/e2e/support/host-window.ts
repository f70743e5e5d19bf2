import { basename } from 'node:path';
import { type ElectronApplication, expect, type Page } from '@playwright/test';
import type { DesktopApp } from './desktop-app';
import type { ServedTable } from './served-table';

/** The whole app, in the desktop's window or in a browser with the host's link. */
export interface HostWindow extends Pick<DesktopApp, 'page' | 'dataDir' | 'resize' | 'kill'> {
  electron?: ElectronApplication;
  /** Presses a button that saves a file, and has it put at `path`, which it gives back. */
  save(label: string, path: string): Promise<string>;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export function inDesktop(app: DesktopApp): HostWindow {
  return {
    ...app,
    async save(label, path) {
      await app.electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path);
      await press(app.page, label);
      await expect(app.page.getByText(basename(path)).first()).toBeVisible();
      return path;
    },
  };
}

export async function inBrowser(served: ServedTable, page: Page): Promise<HostWindow> {
  await page.goto(served.hostUrl);
  await press(page, 'Home');
  await page.getByRole('button', { name: 'Score book' }).waitFor();
  return {
    ...served,
    page,
    resize: (width, height) => page.setViewportSize({ width, height }),
    async save(label, path) {
      const downloading = page.waitForEvent('download');
      await press(page, label);
      await (await downloading).saveAs(path);
      return path;
    },
  };
}

/** Presses Print in a browser, and saves a PDF as its dialog would. */
export async function printToPdf(page: Page, path: string) {
  const printing = page.evaluate(() => new Promise<void>((asked) => (window.print = asked)));
  await press(page, 'Print');
  await printing;
  await page.pdf({ path, preferCSSPageSize: true });
}
