// The baseline for launching and joining: Vue showing one button.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { servePage } from '@main/net/page';
import { gzipCopies } from '../../scripts/build/gzip';

export const EMPTY_WINDOW = join(import.meta.dirname, 'empty-window');

export async function buildEmptyPage(outDir: string) {
  await build({
    root: EMPTY_WINDOW,
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [gzipCopies()],
    build: { outDir },
  });
}

/** On loopback, and sent as a host sends its own page. */
export async function serveEmptyPage() {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-bench-'));
  await buildEmptyPage(folder);
  const server = createServer(servePage(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    stop() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
