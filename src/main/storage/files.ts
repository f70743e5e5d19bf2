import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Code, message, type Message } from '@shared/i18n';
import { refuse, type Refusal } from '@shared/outcome';

const CAUSES: Record<string, Message> = {
  ENOSPC: message('storage.diskFull'),
  EDQUOT: message('storage.diskFull'),
  EROFS: message('storage.readOnly'),
  EACCES: message('storage.forbidden'),
  EPERM: message('storage.forbidden'),
  EBUSY: message('storage.busy'),
  EIO: message('storage.diskFault'),
  ENOENT: message('storage.noSuchFile'),
  EISDIR: message('storage.isFolder'),
  ENOTDIR: message('storage.notFolder'),
  EEXIST: message('storage.inTheWay'),
};

/** Says what could not be done at a path, and why. */
export type DiskFailure = Extract<Code, `storage.cannot${string}`>;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** "Could not save the game in …: the disk is full. Free some space, then try again." */
export function diskRefusal(failure: DiskFailure, path: string, error: unknown): Refusal {
  const cause = CAUSES[errorCode(error) ?? ''] ?? (error as Error).message;
  return refuse(failure, { path, cause });
}

/** Runs tidying-up whose failure loses nothing, and must not hide the error that led to it. */
export function ifPossible(work: () => void): void {
  try {
    work();
  } catch {
    // Left as it is.
  }
}

/** Saved games and settings hold the tokens to people's seats. */
export const OWNER_ONLY = 0o600;

export function makeFolder(folder: string): void {
  const first = fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (first !== undefined) syncFolder(dirname(folder));
}

/** The paths of the files in a folder, and in the folders within it. A missing folder has none. */
export function filesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(path);
    return entry.isFile() ? [path] : [];
  });
}

/** A file that is gone already is no failure. */
export function remove(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** Where a file's new content is written before it takes the file's place. */
export function draftOf(path: string): string {
  return `${path}.${randomBytes(4).toString('hex')}.tmp`;
}

/** After a crash or a power cut, the file holds all of its old content or all of the new. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  const draft = draftOf(path);
  try {
    fs.writeFileSync(draft, content, { mode: OWNER_ONLY, flush: true });
    renameWhenFree(draft, path);
  } catch (error) {
    ifPossible(() => remove(draft));
    throw error;
  }
  syncFolder(dirname(path));
}

/** As `replaceFile`, for a draft that is written already. */
export function putInPlace(draft: string, path: string, patienceMs?: number): void {
  sync(draft, 'r+');
  renameWhenFree(draft, path, patienceMs);
  syncFolder(dirname(path));
}

/** Moves a damaged file to where nothing will overwrite it, and returns its new path. */
export function setAside(dataDir: string, path: string): string {
  const kept = asidePath(dataDir, path);
  renameWhenFree(path, kept);
  return kept;
}

export const asideFolder = (dataDir: string): string => join(dataDir, 'set-aside');

export function asidePath(dataDir: string, path: string): string {
  const folder = asideFolder(dataDir);
  makeFolder(folder);
  const day = new Date().toISOString().slice(0, 10);
  return join(folder, `${day}-${randomBytes(4).toString('hex')}-${basename(path)}`);
}

/** On Windows, a virus scanner holds a new file open and blocks its renaming, for up to this long. */
export const SCAN_MS = 60_000;
/** As long as the thread may stop while a game could be running on it. */
const MOMENT_MS = 500;
const RETRY_MS = 25;

function isHeld(error: unknown): boolean {
  const codes = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : [];
  return codes.includes(errorCode(error) ?? '');
}

/** Nothing else runs while it waits. */
export function renameWhenFree(from: string, to: string, patienceMs = MOMENT_MS): void {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!isHeld(error) || waited >= patienceMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Tries `work` until a virus scanner has let go of its file, and lets all else run meanwhile. */
export async function outwaitScanner<Value>(work: () => Value): Promise<Value> {
  for (let waited = 0; ; waited += MOMENT_MS) {
    try {
      return work();
    } catch (error) {
      if (!isHeld(error) || waited >= SCAN_MS) throw error;
      await sleep(MOMENT_MS, undefined, { ref: false });
    }
  }
}

/** Makes a new name in the folder outlast a power cut. Windows cannot do this, and need not. */
function syncFolder(folder: string): void {
  ifPossible(() => sync(folder, 'r'));
}

function sync(path: string, flags: 'r' | 'r+'): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
