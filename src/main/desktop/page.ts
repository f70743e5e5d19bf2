import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, BrowserWindow, nativeImage, nativeTheme, protocol, session } from 'electron';
import { APP_ORIGIN, contentSecurityPolicy } from '@shared/protocol/page-policy';
import icon from '../../../resources/icons/linux/128x128.png?inline';

const SCHEME = 'app';
export const PAGE_URL = `${APP_ORIGIN}/`;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true, supportFetchAPI: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

async function responseTo(url: string, pageDir: string): Promise<Response> {
  // Parsing resolves every `..`, and nothing is decoded after it, so the path stays in the folder.
  const { pathname } = new URL(url);
  const file = join(pageDir, pathname === '/' ? 'index.html' : pathname);
  const data = url.startsWith(PAGE_URL) && (await readFile(file).catch(() => null));
  if (!data) return new Response(null, { status: 404 });
  const headers = {
    'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
    'Content-Security-Policy': contentSecurityPolicy("'self' ws:"),
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(data, { headers });
}

export function servePage(pageDir: string): void {
  protocol.handle(SCHEME, ({ url }) => responseTo(url, pageDir));
}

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

/** Newer versions of Chromium ask for these before they open a socket to a table. */
const NETWORK_PERMISSIONS = ['local-network', 'local-network-access', 'loopback-network'];

/** Every window stays on the page that it was given, opens no other, and is granted nothing. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url.split('#')[0] === PAGE_URL;
      if (!isReload) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, name) => NETWORK_PERMISSIONS.includes(name));
  defaultSession.setPermissionRequestHandler((_contents, name, answer) =>
    answer(NETWORK_PERMISSIONS.includes(name)),
  );
  // With a language to check, Chromium would fetch its dictionary from the internet.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}
