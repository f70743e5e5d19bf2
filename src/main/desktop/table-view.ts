import { powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import { PAGE_URL } from './page';
import { createWindow } from './window';

/** The second window, which shows the table to the room. It has no bridge. */
export interface TableView {
  open(address: string, screenToken: string): void;
  close(): void;
}

export function createTableView(mainWindow: BrowserWindow): TableView {
  let window: BrowserWindow | undefined;

  function create(address: string, screenToken: string): BrowserWindow {
    const created = createWindow();
    // A TV or projector is the screen that the main window is not on.
    const mainScreen = screen.getDisplayMatching(mainWindow.getBounds());
    const otherScreen = screen.getAllDisplays().find(({ id }) => id !== mainScreen.id);
    if (otherScreen) created.setBounds(otherScreen.workArea);
    created.autoHideMenuBar = true;
    created.setMenuBarVisibility(false);

    // Nobody touches a screen that they watch from the sofa.
    const blocker = powerSaveBlocker.start('prevent-display-sleep');
    created.on('closed', () => {
      powerSaveBlocker.stop(blocker);
      window = undefined;
    });
    void created.loadURL(`${PAGE_URL}#screen=${screenToken}&at=${address}`);
    return created;
  }

  return {
    open: (address, screenToken) => (window ??= create(address, screenToken)).show(),
    close: () => window?.destroy(),
  };
}
