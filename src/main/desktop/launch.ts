import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import type { AppFiles, Setup } from './context';
import { parseFlags, USAGE } from './flags';
import { answerCalls } from './ipc';
import { lockDown } from './lock-down';
import { PAGE_URL, registerPageScheme, servePage } from './page';
import { createWindow } from './window';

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
