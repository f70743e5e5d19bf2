import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { APP_ORIGIN, contentSecurityPolicy } from '@shared/page-policy';

const SCHEME = 'app';
export const PAGE_URL = `${APP_ORIGIN}/`;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function servePage(pageDir: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every `..`, and nothing is decoded after it, so the path stays in the folder.
    const { pathname } = new URL(url);
    const file = join(pageDir, pathname === '/' ? 'index.html' : pathname);
    const body = url.startsWith(PAGE_URL) && (await readFile(file).catch(() => null));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': contentSecurityPolicy('ws:'),
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
