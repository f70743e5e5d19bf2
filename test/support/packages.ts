import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';

const SQLITE = 'node_modules/@photostructure/sqlite';

const slashed = (path: string) => path.replaceAll('\\', '/').replace(/^\//, '');

/** Checks a package's resources folder. `system` is such as `win32-x64`. */
export function expectOnlyOwnFiles(resources: string, system: string) {
  const binary = `${SQLITE}/prebuilds/${system}/@photostructure+sqlite.glibc.node`;
  const unpacked = readdirSync(join(resources, 'app.asar.unpacked'), {
    recursive: true,
    encoding: 'utf8',
  });
  assert.deepEqual(
    unpacked.map(slashed).filter((path) => /\.\w+$/.test(path)),
    [binary],
  );

  const files = listPackage(join(resources, 'app.asar'), { isPack: false }).map(slashed);
  const named = (pattern: RegExp) => files.filter((path) => pattern.test(path)).sort();
  assert.deepEqual(named(/^(?!out|node_modules)/), ['package.json']);
  assert.deepEqual(named(/\.node$/), [binary]);
  assert.deepEqual(named(/(main\/index\.js|index\.mjs|node-gyp-build\.js)$/), [
    `${SQLITE}/dist/index.mjs`,
    'node_modules/node-gyp-build/node-gyp-build.js',
    'out/main/index.js',
  ]);
  assert.deepEqual(named(/cli\.js$|\.(map|ts|c|cpp|h)$/), []);
}
