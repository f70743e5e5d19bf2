import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'vite';
import { alias } from '../../../aliases.config';
import { ROOT } from '../../../scripts/lib/machine.js';
import { windowsPath } from './wine';

const windowsUrl = (path: string) => `file:///Z:${encodeURI(path)}`;

/** Our modules find files from where their source is, as they do under Vitest. */
const keepPlaces: Plugin = {
  name: 'keep-places',
  transform: (code, id) =>
    id.includes('/node_modules/') || !code.includes('import.meta')
      ? undefined
      : code
          .replaceAll('import.meta.url', JSON.stringify(windowsUrl(id)))
          .replaceAll('import.meta.dirname', JSON.stringify(windowsPath(dirname(id)))),
};

/** SQLite finds its binary from its own folder, so it is loaded from there. */
const keepSqlite: Plugin = {
  name: 'keep-sqlite',
  enforce: 'pre',
  resolveId: (id) =>
    id === '@photostructure/sqlite'
      ? { id: windowsUrl(join(ROOT, 'node_modules', id, 'dist/index.mjs')), external: true }
      : undefined,
};

/** Turns source files into plain JavaScript, and gives their Windows paths. */
export async function bundle(sources: string[], outDir: string) {
  const nameOf = (source: string) => source.replaceAll('/', '-');
  const input = Object.fromEntries(sources.map((source) => [nameOf(source), join(ROOT, source)]));
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [keepPlaces, keepSqlite],
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      target: 'node20.19',
      rollupOptions: { input, external: ['bufferutil', 'utf-8-validate'] },
    },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  return sources.map((source) => windowsPath(join(outDir, `${nameOf(source)}.js`)));
}
