// electron-builder packs the real files around an empty Electron, so this runs with no download.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/machine.js';
import { LINUX, skipWithout } from '../support/needs';
import { expectOnlyOwnFiles } from '../support/packages';
import { tempFolder } from '../support/temp-folder';

const EMPTY_ELECTRON = {
  'electron.exe': '',
  'Electron.app/Contents/MacOS/Electron': '',
  'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper': '',
  'Electron.app/Contents/Info.plist': '<plist version="1.0"><dict></dict></plist>',
};

/** Gives the folder of packages. Every step that would edit or sign the executable is left out. */
function pack(flags: string[]) {
  const [electronDist, output] = [tempFolder(), tempFolder()];
  for (const [name, content] of Object.entries(EMPTY_ELECTRON)) {
    mkdirSync(dirname(join(electronDist, name)), { recursive: true });
    writeFileSync(join(electronDist, name), content);
  }
  const config = join(tempFolder(), 'config.ts');
  writeFileSync(
    config,
    `import real from ${JSON.stringify(join(ROOT, 'electron-builder.ts'))};
    export default {
      ...real,
      electronDist: ${JSON.stringify(electronDist)},
      directories: { ...real.directories, output: ${JSON.stringify(output)} },
      afterPack: null,
      electronFuses: null,
      electronLanguages: [],
      disableAsarIntegrity: true,
      win: { ...real.win, signAndEditExecutable: false },
    };`,
  );
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [builder, ...flags, '--config', config],
    { cwd: ROOT },
  );
  expect(status, `${stdout}${stderr}`).toBe(0);
  return output;
}

test('the Windows and macOS packages carry their own SQLite binary, outside the asar', (context) => {
  skipWithout(context, LINUX);
  const output = pack(['--win', 'dir:x64', '--mac', 'dir:arm64', 'dir:x64']);
  expectOnlyOwnFiles(join(output, 'win-unpacked/resources'), 'win32-x64');
  expectOnlyOwnFiles(join(output, 'mac-arm64/Wordtable.app/Contents/Resources'), 'darwin-arm64');
  expectOnlyOwnFiles(join(output, 'mac/Wordtable.app/Contents/Resources'), 'darwin-x64');
});
