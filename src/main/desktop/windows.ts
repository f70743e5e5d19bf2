import { app, type BrowserWindow, powerSaveBlocker, type Rectangle, screen } from 'electron';
import type { Database } from '@main/storage/database';
import { readSettings, updateSettings } from '@main/storage/settings';
import { createWindow, PAGE_URL } from './page';

/** Shows the window where it last was, as far as today's displays allow, and remembers its place. */
export function showInRememberedPlace(window: BrowserWindow, database: Database): void {
  const saved = readSettings(database).window;
  const bounds = { ...window.getBounds(), ...saved };
  window.setBounds(fitInto(bounds, screen.getDisplayMatching(bounds).workArea));
  if (saved?.maximised) window.maximize();
  window.show();

  window.on('close', () => {
    const place = { ...window.getNormalBounds(), maximised: window.isMaximized() };
    updateSettings(database, { window: place });
  });
}

/** Shrinks and moves a rectangle as little as it must to lie within another. */
export function fitInto(bounds: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
    width,
    height,
  };
}

/** Flashes the taskbar or bounces the dock icon, unless the window is already in front. */
export function askForAttention(window: BrowserWindow): void {
  if (window.isFocused()) return;
  if (app.dock) {
    app.dock.bounce();
  } else {
    window.flashFrame(true);
    window.once('focus', () => window.flashFrame(false));
  }
}

/** The second window, which shows the table to the room. It has no bridge. */
export interface ScreenWindow {
  open(address: string, screenToken: string): void;
  close(): void;
}

export function createScreenWindow(mainWindow: BrowserWindow): ScreenWindow {
  let window: BrowserWindow | undefined;

  function create(address: string, screenToken: string): BrowserWindow {
    const created = createWindow();
    // A TV or projector is the display that the main window is not on.
    const mainDisplay = screen.getDisplayMatching(mainWindow.getBounds());
    const otherDisplay = screen.getAllDisplays().find(({ id }) => id !== mainDisplay.id);
    if (otherDisplay) created.setBounds(otherDisplay.workArea);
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
