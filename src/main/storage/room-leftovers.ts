import fs from 'node:fs';
import { join, sep } from 'node:path';
import { type Outcome, succeed } from '@shared/outcome';
import { onDisk } from './files';

/**
 * Deletes what damage or a crash has left in the rooms' folders, if it mentions any of these ids:
 * copies that were set aside, and all the files of a room that has lost its own journal.
 */
export function eraseLeftovers(dataDir: string, ids: readonly string[]): Outcome {
  const rooms = join(dataDir, 'rooms');
  return onDisk('storage.cannotDeleteClass', rooms, () => {
    for (const roomId of fs.existsSync(rooms) ? fs.readdirSync(rooms) : []) {
      for (const path of leftoversIn(join(rooms, roomId), roomId)) {
        const bytes = fs.readFileSync(path);
        if (ids.some((id) => bytes.includes(id))) fs.rmSync(path);
      }
    }
    return succeed(undefined);
  });
}

function leftoversIn(folder: string, roomId: string): string[] {
  if (!fs.statSync(folder).isDirectory()) return [];
  const isAbandoned = !fs.existsSync(join(folder, 'games', `${roomId}.journal`));
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => isAbandoned || name.split(sep).includes('set-aside'))
    .map((name) => join(folder, name))
    .filter((path) => fs.statSync(path).isFile());
}
