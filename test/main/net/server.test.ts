import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { message } from '@shared/i18n';
import { TestClient } from '../../support/client';
import { whyOf } from '../../support/outcomes';
import { SCRIPT, serveEchoTable, tryServing } from './echo-table';

async function get(port: number, path: string, options: RequestOptions = {}) {
  const asking = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
  const [response] = (await once(asking, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('the page', () => {
  it('comes with a strict policy, and is checked afresh on each visit', async () => {
    const { port } = await serveEchoTable();
    const { body, headers } = await get(port, '/?from=qr');
    expect(body.toString()).toBe('<h1>Wordtable</h1>');
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*connect-src 'self'/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers).toMatchObject({
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    });
    const again = await get(port, '/', { headers: { 'if-none-match': headers.etag } });
    expect(again.status).toBe(304);
  });

  it('has its assets compressed for those who ask, and kept for good', async () => {
    const { port } = await serveEchoTable();
    const path = '/assets/page-1a2b.js';
    const { body, headers } = await get(port, path, { headers: { 'accept-encoding': 'gzip' } });
    expect(gunzipSync(body).toString()).toBe(SCRIPT);
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': 'text/javascript',
    });
    expect(headers['cache-control']).toContain('immutable');
    expect((await get(port, path)).body.toString()).toBe(SCRIPT);
  });

  it.each([
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/assets/../../secret.txt',
    '/..\\secret.txt',
    '/.hidden',
    '/%00',
    '/%',
    '/assets',
    '/socket',
  ])('is all that is served: not %s', async (path) => {
    const { port } = await serveEchoTable();
    expect((await get(port, path)).status).toBe(404);
  });

  it('answers GET and HEAD only', async () => {
    const { port } = await serveEchoTable();
    expect((await get(port, '/', { method: 'HEAD' })).status).toBe(200);
    for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) {
      expect((await get(port, '/', { method })).status).toBe(405);
    }
  });

  it('survives a backwards range, and a file that has gone', async () => {
    const { port, pageDir } = await serveEchoTable();
    expect((await get(port, '/', { headers: { range: 'bytes=9-2' } })).status).toBe(200);
    rmSync(join(pageDir, 'index.html'));
    expect((await get(port, '/')).status).toBe(404);
  });

  it('is refused under another site’s name', async () => {
    const { port } = await serveEchoTable();
    expect((await get(port, '/', { headers: { host: 'site.example' } })).status).toBe(403);
  });
});

describe('who may open a socket', () => {
  const open = async (host: string, origin?: string) => {
    const { port, table } = await serveEchoTable();
    await TestClient.connect(port, { origin, headers: { host } }).catch(() => undefined);
    return table.peers.length === 1;
  };

  it.each([
    '192.168.1.20:47800',
    '192.168.1.20',
    '[fe80::1]:47800',
    'localhost:47800',
    'Anns-Laptop.local:47800',
    'anns-laptop.local.:47800',
    'anns-laptop:47800',
    'anns-laptop.home.arpa:47800',
    `${hostname()}:47800`,
  ])('our own page at %s may', async (host) => {
    expect(await open(host, `http://${host.toLowerCase()}`)).toBe(true);
  });

  it('the desktop app may, by any name, and so may a program with no origin', async () => {
    expect(await open('pc12.school.example:47800', 'app://wordtable')).toBe(true);
    expect(await open('192.168.1.20:47800')).toBe(true);
  });

  it.each([
    'http://site.example',
    'null',
    'file://',
    'app://other',
    'http://192.168.1.20:8080',
    'https://192.168.1.20:47800',
  ])('a page from %s may not', async (origin) => {
    expect(await open('192.168.1.20:47800', origin)).toBe(false);
  });

  it.each(['site.example:47800', 'local.site.example', '192.168.1.20.site.example', 'a@[::1]'])(
    'a site that points %s at this computer may not',
    async (host) => {
      expect(await open(host, `http://${host}`)).toBe(false);
      expect(await open(host)).toBe(false);
    },
  );
});

describe('starting and stopping', () => {
  it('moves on from a taken port, or says that it is taken', async () => {
    const { port } = await serveEchoTable();
    const moved = await tryServing({ port, orNextFree: true });
    expect(moved.ok && moved.value.port).toBeGreaterThan(port);
    expect(whyOf(await tryServing({ port }))).toEqual(message('net.portInUse', { port }));
  });

  it('delivers farewells before it closes, and frees its port', async () => {
    const { port, table, close } = await serveEchoTable();
    const [told, untold] = [await TestClient.join(port), await TestClient.join(port)];
    const why = message('text', { text: 'Back next week.' });
    table.peers[0]!.dismiss('suspended', why);
    await close();
    expect(await told.closed).toMatchObject({ cause: 'suspended', why });
    expect(await untold.closed).toBeUndefined();
    expect(table.ended).toHaveLength(2);
    expect((await tryServing({ port })).ok).toBe(true);
  });
});
