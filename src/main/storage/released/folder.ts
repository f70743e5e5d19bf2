import fs from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '@main/storage/files';

// Which files of a data folder the releases wrote. Any other is somebody else's, and is left alone.

const GAMES = String.raw`(?:rooms/[\w-]+/(?:tables/)?)?games`;
const ID = String.raw`(?<id>[\w-]{1,64})`;
const ROOM = String.raw`rooms/(?<roomId>[\w-]{1,64})`;

/** By path inside the data folder. The first that fits counts. */
const PATTERNS = {
  settings: /^settings\.json$/,
  people: /^people\.json$/,
  list: new RegExp(String.raw`^word-lists/${ID}\.words$`),
  record: new RegExp(String.raw`^score-book/game-${ID}\.json$`),
  deletion: new RegExp(String.raw`^score-book/game-${ID}\.deleted$`),
  class: new RegExp(String.raw`^classes/${ID}\.class\.json$`),
  table: new RegExp(String.raw`^games/${ID}\.journal$`),
  room: new RegExp(String.raw`^${ROOM}/games/${ID}\.journal$`),
  classTable: new RegExp(String.raw`^${ROOM}/tables/games/${ID}\.journal$`),
  setAside: /^rooms\/.*\/set-aside\/[^/]+$/,
  lock: new RegExp(String.raw`^${GAMES}/.*\.lock$`),
  leftover: /\.[0-9a-f]{8}\.tmp$|^score-book\/(index|accuracy)-\d+$/,
};

export type FileKind = keyof typeof PATTERNS;

export interface ReleasedFile {
  kind: FileKind;
  id: string;
  roomId?: string;
  path: string;
  /** Its path inside the data folder, with forward slashes. */
  name: string;
  size: number;
  modifiedAt: string;
}

const TOP =
  /^(games|score-book|word-lists|classes|rooms|(settings|people)\.json(\.[0-9a-f]{8}\.tmp)?)$/;

/** The names at the top of a data folder that belong to the releases. */
export function releasedNames(dataDir: string): string[] {
  return namesIn(dataDir).filter((name) => TOP.test(name));
}

/** A folder comes after those inside it. */
export function listReleased(dataDir: string): { files: ReleasedFile[]; folders: string[] } {
  const files: ReleasedFile[] = [];
  const folders: string[] = [];

  function visit(name: string): void {
    const path = join(dataDir, name);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const inner of namesIn(path)) visit(`${name}/${inner}`);
      folders.push(path);
      return;
    }
    const kind = (Object.keys(PATTERNS) as FileKind[]).find((each) => PATTERNS[each].test(name));
    if (!stats || !kind) return;
    const { id = '', roomId } = PATTERNS[kind].exec(name)?.groups ?? {};
    const modifiedAt = stats.mtime.toISOString();
    files.push({ kind, id, roomId, path, name, size: stats.size, modifiedAt });
  }
  releasedNames(dataDir).forEach(visit);
  return { files, folders };
}

/** False if it has been written to since it was listed, or is gone. */
export function isUnchanged({ path, size, modifiedAt }: ReleasedFile): boolean {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats?.size === size && stats.mtime.toISOString() === modifiedAt;
}

/** Another process that is importing may have just removed the folder. */
function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}
