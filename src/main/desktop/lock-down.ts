import { app, session } from 'electron';
import { PAGE_URL } from './page';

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
