import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import {
  type About,
  type DesktopBridge,
  LIBRARY_PREFIX,
  type Seating,
} from '@shared/protocol/bridge';
import type { Discovery } from '@shared/protocol';
import { GAME_IDS } from '@shared/games';
import { lazy } from '@shared/lazy';
import { languageSchema } from '@shared/games/rule-schemas';
import { readSettings, updateSettings } from '@main/storage/settings';
import { type Locale, LOCALE_IDS } from '@shared/i18n/locales';
import { setHostLocale } from '@main/host-locale';
import { guardClosing } from './closing';
import { openDataFolder } from './data-folder';
import { createHosting } from './hosting';
import { type FindHandler, type Handler, type Handlers, publish } from './ipc';
import type { AppFiles, Setup } from './launch';
import { addMenus, showMenuBar } from './menu';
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

/** The preload script turns `onDiscovery` into this, and a subscription. */
type Calls = DesktopBridge & { browse(on: boolean): Promise<void> };

/** Everything behind the main window. The host, the words and the library load when first used. */
export async function startServices(window: BrowserWindow, setup: Setup): Promise<FindHandler> {
  const database = await openDataFolder(setup);
  app.on('quit', () => database.close());
  const lexicon = lazy(async () => (await import('@main/lexicon')).openLexicon(setup.wordsDir));
  const hosting = createHosting(setup, database, lexicon);
  const screenWindow = createScreenWindow(window);
  const browse = createBrowsing(setup.mdns, (found) => publish(window, 'onDiscovery', found));
  let playing = false;
  let menuLocale: Locale = 'en';

  addMenus(window);
  showInRememberedPlace(window, database);
  guardClosing(window, hosting, () => playing && !hosting.seating());

  const seating = (): Seating | null => hosting.seating() ?? readSettings(database).seating ?? null;

  function setSeating(next: Seating | null): void {
    if (next?.hosting) return;
    if (!next && !hosting.seating()) screenWindow.close();
    updateSettings(database, { seating: next });
  }

  const handlers: Handlers<Calls> = {
    host: {
      args: z.tuple([
        z.object({
          tableName: text,
          mode,
          game: z.enum(GAME_IDS).optional(),
          language: languageSchema.optional(),
        }),
      ]),
      run: ({ tableName, ...table }) => hosting.start({ name: tableName, ...table }),
    },
    unfinishedGames: {
      args: NOTHING,
      run: async () => (await import('@main/host/saved-games')).savedGames(database),
    },
    resume: { args: z.tuple([identifier]), run: (id) => hosting.start({ resume: id }) },
    discard: {
      args: z.tuple([identifier]),
      run: async (id) => (await import('@main/host/saved-games')).discardGame(database, id),
    },
    hostClass: {
      args: z.tuple([identifier.nullable()]),
      run: (resume) => hosting.startClass(resume === null ? 'new' : { resume }),
    },
    unfinishedRoom: {
      args: NOTHING,
      run: async () => (await import('@main/host/saved-games')).savedLesson(database),
    },
    stopHosting: {
      args: z.tuple([z.object({ save: z.boolean() })]),
      run: (options) => {
        screenWindow.close();
        return hosting.stop(options);
      },
    },
    seating: { args: NOTHING, run: seating },
    setSeating: { args: z.tuple([seatingSchema.nullable()]), run: setSeating },
    setPlaying: { args: z.tuple([z.boolean()]), run: (value) => void (playing = value) },
    setLocale: {
      args: z.tuple([z.enum(LOCALE_IDS), z.string().regex(/^[a-z]{2,3}-([A-Z]{2}|\d{3})$/)]),
      run(locale, tag) {
        setHostLocale(setup.pageDir, locale, tag);
        if (locale !== menuLocale) showMenuBar(window);
        menuLocale = locale;
      },
    },
    browse: { args: z.tuple([z.boolean()]), run: browse },
    openScreen: {
      args: z.tuple([identifier]),
      run: (screenToken) => {
        const current = hosting.seating();
        if (current) screenWindow.open(current.address, screenToken);
      },
    },
    askForAttention: { args: NOTHING, run: () => askForAttention(window) },
    about: { args: NOTHING, run: () => about(setup) },
  };

  const library = lazy(async () =>
    (await import('./library')).libraryHandlers({
      window,
      database,
      lexicon,
      wordListsChanged: hosting.wordListsChanged,
    }),
  );

  return async (method) => {
    const [table, name] = method.startsWith(LIBRARY_PREFIX)
      ? [await library(), method.slice(LIBRARY_PREFIX.length)]
      : [handlers, method];
    return new Map<string, Handler>(Object.entries(table)).get(name);
  };
}

const TURNED_OFF: Discovery = { tables: [], enabled: false, adapters: [] };

/** Gives the switch that starts and stops looking for tables. Switching on again repeats the news. */
function createBrowsing(
  enabled: boolean,
  send: (discovery: Discovery) => void,
): (on: boolean) => void {
  if (!enabled) return (on) => on && send(TURNED_OFF);

  let browser: Promise<{ stop(): unknown }> | undefined;
  let latest: Discovery | undefined;

  function hear(discovery: Discovery): void {
    latest = discovery;
    send(discovery);
  }

  return (on) => {
    if (on) {
      browser ??= import('@main/net/browse').then(({ browse }) => browse(hear));
      if (latest) send(latest);
    } else {
      void browser?.then((running) => running.stop());
      browser = latest = undefined;
    }
  };
}

async function about({ pageDir }: AppFiles): Promise<About> {
  return {
    version: app.getVersion(),
    electron: process.versions.electron,
    licences: await readFile(join(pageDir, 'licences.txt'), 'utf8'),
  };
}
