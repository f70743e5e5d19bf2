import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { refuse, type Refusal } from '@shared/outcome';
import type { Resources } from '@main/host/resources';
import { type Flags, parseFlags, USAGE } from './flags';
import { answerCalls } from './ipc';
import { createWindow, lockDown, PAGE_URL, registerPageScheme, servePage } from './page';

export interface AppFiles extends Resources {
  /** The script that gives a window the bridge. */
  preload: string;
}

/** Where the app is, and how it was started. */
export type Setup = AppFiles & Flags;

const APP_ID = 'org.wordtable.app';

/** The catalogue is loaded only when there is something to say, so that a launch does not wait. */
async function giveUp({ why }: Refusal): Promise<void> {
  const { say, t } = await import('@shared/i18n');
  console.error(say(why));
  // This early, Linux has no dialogs, and Electron would only print it again.
  if (process.platform !== 'linux') dialog.showErrorBox(t('desktop.cannotStart'), say(why));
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

export async function launch(files: AppFiles): Promise<void> {
  if (process.argv.includes('--help')) {
    console.log(USAGE);
    return app.exit();
  }
  const flags = parseFlags(process.argv.slice(1));
  if (!flags.ok) return giveUp(flags);

  const { dataDir } = flags.value;
  const userData = join(dataDir, 'electron');
  try {
    mkdirSync(userData, { recursive: true });
    accessSync(userData, constants.W_OK);
  } catch (error) {
    return giveUp(refuse('desktop.badDataDir', { folder: dataDir, error: String(error) }));
  }
  app.setPath('userData', userData);
  // The lock is in that folder: a copy with another --data-dir runs beside this one.
  if (!app.requestSingleInstanceLock()) {
    const { t } = await import('@shared/i18n');
    console.log(t('desktop.alreadyOpen'));
    return app.exit();
  }

  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // A school's or an office's proxy cannot reach a table on the local network.
  app.commandLine.appendSwitch('no-proxy-server');
  // Saves building Electron's default menu, which ours replaces.
  Menu.setApplicationMenu(null);
  registerPageScheme();
  void app.whenReady().then(() => openMainWindow({ ...files, ...flags.value }));
}
