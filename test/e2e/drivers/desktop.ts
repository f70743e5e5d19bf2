import type { Page } from '@playwright/test';
import type { Seating } from '@shared/protocol/bridge';
import { TestClient } from '../../support/client';
import { HostClient } from '../../support/host-client';
import type { DesktopApp } from '../support';

/** Clicks an item of the native menu bar. */
export function chooseFromMenu({ electron }: DesktopApp, label: string) {
  return electron.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu!.items);
    items.find((item) => item.label === wanted)!.click();
  }, label);
}

/** Closes the window as its close button does. */
export async function closeWindow({ electron, page }: DesktopApp) {
  await (await electron.browserWindow(page)).evaluate((it) => void setTimeout(() => it.close()));
}

/** Closes the window, presses a button in the native dialog, and gives that dialog's text. */
export function closeAnswering({ electron }: DesktopApp, label: string) {
  return electron.evaluate(
    ({ BrowserWindow, dialog }, answer) =>
      new Promise((shown) => {
        dialog.showMessageBox = (async (_window, { message, buttons }) => {
          shown({ message, buttons });
          await new Promise((later) => setTimeout(later));
          return { response: buttons!.indexOf(answer), checkboxChecked: false };
        }) as typeof dialog.showMessageBox;
        BrowserWindow.getAllWindows()[0]!.close();
      }),
    label,
  );
}

/** The way to the table that a window hosts, or else to its seat at somebody else's. */
export async function seatingOf(page: Page): Promise<Pick<Seating, 'address' | 'token'>> {
  const seating = await page.evaluate<Seating | null>('wordtable.seating()');
  if (seating) return seating;
  const { address, token } = await page.evaluate<Seating>('wordtable.hostLink()');
  const host = await HostClient.enter(address, token);
  host.socket.close();
  return { address: host.host.open!.address, token };
}

/** A second connection to a window's own place, to read or play its seat. */
export async function shadow(page: Page) {
  const { address, token } = await seatingOf(page);
  return TestClient.join(address, { token });
}
