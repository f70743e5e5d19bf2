import type { IncomingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import sirv from 'sirv';
import { t } from '@shared/i18n';
import { APP_ORIGIN, contentSecurityPolicy } from '@shared/protocol/page-policy';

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
      return answer(response, 403, t('net.wrongHostName'));
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return answer(response, 405, t('net.onlyThePage'));
    }
    const notFound = (): void => answer(response, 404, t('net.noSuchPage'));
    if (!BUNDLE_PATH.test(request.url ?? '')) return notFound();
    // Nothing here is big enough to fetch in parts, and sirv throws on a backwards range.
    delete request.headers.range;
    serveFile(request, response, notFound);
  };
}

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

/** Endings that nobody on the internet can register a name under. */
const PRIVATE_NAME = /\.(local|localhost|localdomain|lan|home|home\.arpa|internal)$/;
const HOST_HEADER = /^(?:\[(?<ipv6>[\da-f:.]+)\]|(?<name>[\w.-]+?)\.?)(?::\d+)?$/;

/**
 * Whether a Host header names this computer in a way that no other site controls. A site can point
 * its own name at our address (DNS rebinding), and its Origin would then match.
 */
export function isLocalHost(host: string | undefined): boolean {
  const { ipv6, name } = HOST_HEADER.exec(host?.toLowerCase() ?? '')?.groups ?? {};
  if (name === undefined) return isIP(ipv6 ?? '') === 6;
  return (
    isIP(name) === 4 ||
    !name.includes('.') ||
    PRIVATE_NAME.test(name) ||
    name === hostname().toLowerCase()
  );
}

/** The desktop app may connect, and so may our own page and programs that are not browsers. */
export function mayOpenSocket({ origin, host }: IncomingHttpHeaders): boolean {
  if (origin === APP_ORIGIN) return true;
  if (!isLocalHost(host)) return false;
  return origin === undefined || origin.toLowerCase() === `http://${host?.toLowerCase()}`;
}
