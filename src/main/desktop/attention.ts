import { app, type BrowserWindow } from 'electron';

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
