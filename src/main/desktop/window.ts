import { BrowserWindow, nativeImage, nativeTheme } from 'electron';
import icon from '../../../resources/icons/linux/128x128.png?inline';

/** The felt's colour, which shows until the page has drawn and while the window is resized. */
const FELT = { light: '#19513f', dark: '#10261f' };

/** Keeps a page that crashes as it loads from taking the whole processor. */
const RELOAD_DELAY_MS = 250;

/** A hidden, sandboxed window. Only one that is given `preload` has the bridge. */
export function createWindow({ preload }: { preload?: string } = {}): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Wordtable',
    width: 1280,
    height: 820,
    minWidth: 360,
    minHeight: 360,
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? FELT.dark : FELT.light,
    // Elsewhere the icon is part of the program.
    ...(process.platform === 'linux' && { icon: nativeImage.createFromDataURL(icon) }),
    webPreferences: { preload, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_DELAY_MS);
  });
  return window;
}
