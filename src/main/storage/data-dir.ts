import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this system keeps an app's data. The desktop app and the command share the folder. */
export function defaultDataDir(): string {
  const { APPDATA, XDG_DATA_HOME } = process.env;
  switch (process.platform) {
    case 'win32':
      return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Wordtable');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Wordtable');
    default:
      return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'wordtable');
  }
}
