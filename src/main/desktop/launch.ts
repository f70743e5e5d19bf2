import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog, Menu } from 'electron';
import type { Resources } from '@main/host/resources';
import type { Lexicon } from '@main/lexicon/types';
import { type Flags, parseFlags, USAGE } from './flags';
import { answerCalls } from './ipc';
import { createWindow, lockDown, PAGE_URL, registerPageScheme, servePage } from './page';

export interface AppFiles extends Resources {
  /** The script that gives a window the bridge. */
  preload: string;
}

/** Where the app is, and how it was started. */
export type Setup = AppFiles & Flags;

/** What the score book and the word lists need from the app around them. */
export interface LibraryContext {
  /** The parent of any dialog. */
  window: BrowserWindow;
  dataDir: string;
  lexicon(): Promise<Lexicon>;
  /** Tells the hosted table, if there is one, that the word lists have changed on disk. */
  wordListsChanged(): void;
}

const APP_ID = 'org.wordtable.app';

function giveUp(reason: string): void {
  console.error(reason);
  // This early, Linux has no dialogs, and Electron would only print it again.
  if (process.platform !== 'linux') dialog.showErrorBox('Wordtable cannot start', reason);
  app.exit(1);
}

function openMainWindow(setup: Setup): void {
  lockDown();
  servePage(setup.pageDir);
  const window = createWindow({ preload: setup.preload });
  void window.loadURL(PAGE_URL);
  // The page loads in a process of its own, so whatever can wait until now costs it less.
  answerCalls(
    window,
    import('./services').then(({ startServices }) => startServices(window, setup)),
  );
  window.on('closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

export function launch(files: AppFiles): void {
  if (process.argv.includes('--help')) {
    console.log(USAGE);
    return app.exit();
  }
  const flags = parseFlags(process.argv.slice(1));
  if (!flags.ok) return giveUp(flags.reason);

  const { dataDir } = flags.value;
  const userData = join(dataDir, 'electron');
  try {
    mkdirSync(userData, { recursive: true });
    accessSync(userData, constants.W_OK);
  } catch (error) {
    return giveUp(`Games cannot be kept in ${dataDir}. Choose a folder with --data-dir.\n${error}`);
  }
  app.setPath('userData', userData);
  // The lock is in that folder: a copy with another --data-dir runs beside this one.
  if (!app.requestSingleInstanceLock()) {
    console.log('Wordtable is already open. For a second copy, give it its own --data-dir.');
    return app.exit();
  }

  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // A school's or an office's proxy cannot reach a table on the local network.
  app.commandLine.appendSwitch('no-proxy-server');
  // A few quiet chimes are not worth the memory of another process.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  // Saves building Electron's default menu, which ours replaces.
  Menu.setApplicationMenu(null);
  registerPageScheme();
  void app.whenReady().then(() => openMainWindow({ ...files, ...flags.value }));
}
