import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import { z } from 'zod';
import type { About, DesktopBridge, Seating, SpeechBridge } from '@shared/protocol/bridge';
import { readSettings, updateSettings } from '@main/storage/settings';
import { type Locale, LOCALE_IDS } from '@shared/i18n/locales';
import { LOCALE_TAG, say, setHostLocale, t } from '@main/host-locale';
import { guardClosing } from './closing';
import { openDataFolder } from './data-folder';
import { createHosting } from './hosting';
import type { Handler, Handlers } from './ipc';
import type { AppFiles, Setup } from './launch';
import { addMenus, showMenuBar } from './menu';
import { pageStorageHandlers } from './page-storage';
import { print, saveFile } from './printing';
import { LANGUAGE_TAG, Speaker } from './speaker';
import { askForAttention, createScreenWindow, showInRememberedPlace } from './windows';

const text = z.string().max(300);
const identifier = z.string().regex(/^[\w-]{1,64}$/);
const mode = z.enum(['lan', 'solo', 'tutorial']);
const seatingSchema = z.object({
  tableId: identifier,
  tableName: text,
  address: text,
  token: text,
  hosting: mode.nullable(),
});
const NOTHING = z.tuple([]);

/** Everything behind the main window. */
export async function startServices(
  window: BrowserWindow,
  setup: Setup,
): Promise<Map<string, Handler>> {
  const database = await openDataFolder(setup);
  app.on('quit', () => database.close());
  const hosting = createHosting(setup, database);
  const screenWindow = createScreenWindow(window);
  const speaker = new Speaker();
  app.on('quit', () => speaker.close());
  let playing = false;
  let menuLocale: Locale = 'en';

  addMenus(window);
  showInRememberedPlace(window, database);
  guardClosing(window, hosting, () => playing && !hosting.host);
  hosting.onChange(() => hosting.host ?? screenWindow.close());

  const listening = await hosting.listenOnLoopback();
  if (!listening.ok) {
    dialog.showErrorBox(t('desktop.cannotStart'), say(listening.why));
    return new Promise(() => app.exit(1));
  }
  const address = listening.value;

  function setSeating(next: Seating | null): void {
    if (!next?.hosting) updateSettings(database, { seating: next });
  }

  const handlers: Handlers<DesktopBridge & SpeechBridge> = {
    hostLink: { args: NOTHING, run: () => ({ address, token: hosting.token.current() }) },
    seating: { args: NOTHING, run: () => readSettings(database).seating ?? null },
    setSeating: { args: z.tuple([seatingSchema.nullable()]), run: setSeating },
    ...pageStorageHandlers(database),
    setPlaying: { args: z.tuple([z.boolean()]), run: (value) => void (playing = value) },
    setLocale: {
      args: z.tuple([z.enum(LOCALE_IDS), z.string().regex(LOCALE_TAG)]),
      run(locale, tag) {
        setHostLocale(setup.pageDir, locale, tag);
        if (locale !== menuLocale) showMenuBar(window);
        menuLocale = locale;
      },
    },
    openScreen: {
      args: z.tuple([identifier]),
      run: (screenToken) => {
        if (hosting.host) screenWindow.open(hosting.host.localAddress, screenToken);
      },
    },
    askForAttention: { args: NOTHING, run: () => askForAttention(window) },
    about: { args: NOTHING, run: () => about(setup) },
    print: { args: NOTHING, run: () => print(window) },
    saveFile: {
      args: z.tuple([
        text.regex(/\.(csv|db|pdf)$/),
        z.union([z.string(), z.instanceof(Uint8Array), z.null()]),
      ]),
      run: (name, content) => saveFile(window, database, name, content),
    },
    spokenLanguages: { args: NOTHING, run: () => speaker.languages() },
    speak: {
      args: z.tuple([z.string(), z.string().regex(LANGUAGE_TAG)]),
      run: (words, language) => speaker.speak(words, language),
    },
    hush: { args: NOTHING, run: () => speaker.hush() },
  };
  return new Map(Object.entries(handlers));
}

async function about({ pageDir }: AppFiles): Promise<About> {
  return {
    version: app.getVersion(),
    electron: process.versions.electron,
    licences: await readFile(join(pageDir, 'licences.txt'), 'utf8'),
  };
}
