import { screen, type BrowserWindow } from 'electron';
import { readSettings, updateSettings } from '@main/storage/settings';
import { fitInto } from './fit-into';

/** Shows the window where it last was, as far as today's screens allow, and remembers its place. */
export function showInRememberedPlace(window: BrowserWindow, dataDir: string): void {
  const saved = readSettings(dataDir).window;
  const bounds = { ...window.getBounds(), ...saved };
  window.setBounds(fitInto(bounds, screen.getDisplayMatching(bounds).workArea));
  if (saved?.maximised) window.maximize();
  window.show();

  window.on('close', () => {
    const place = { ...window.getNormalBounds(), maximised: window.isMaximized() };
    updateSettings(dataDir, { window: place });
  });
}
