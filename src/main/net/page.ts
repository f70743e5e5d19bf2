import type { RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { contentSecurityPolicy } from '@shared/page-policy';
import { isLocalHost } from './origin';

/** Plain names only: nothing hidden, nothing escaped and no way up. */
const BUNDLE_PATH = /^(\/|(\/[\w-][\w.-]*)+)(\?.*)?$/;

const SECURITY_HEADERS = new Map([
  ['Content-Security-Policy', contentSecurityPolicy("'self'")],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

/** Serves the built page and nothing else, from the build's `.gz` copies where there are any. */
export function servePage(pageDir: string): RequestListener {
  const serveFile = sirv(pageDir, {
    // Looks at the disk each time: from a list made at the start, a file that a new build has
    // removed would crash the host.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      // An asset's name holds a hash of its contents.
      if (path.startsWith('/assets/')) {
        response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      }
    },
  });

  return (request, response) => {
    for (const [name, value] of SECURITY_HEADERS) response.setHeader(name, value);
    if (!isLocalHost(request.headers.host)) {
      return answer(response, 403, 'Open this table by the address that its host’s screen shows.');
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return answer(response, 405, 'This table only serves its page.');
    }
    const notFound = (): void => answer(response, 404, 'There is no such page at this table.');
    if (!BUNDLE_PATH.test(request.url ?? '')) return notFound();
    // Nothing here is big enough to fetch in parts, and sirv throws on a backwards range.
    delete request.headers.range;
    serveFile(request, response, notFound);
  };
}

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}
