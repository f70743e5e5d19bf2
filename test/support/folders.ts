import fs from 'node:fs';
import { join, relative } from 'node:path';
import { execFileSync } from 'node:child_process';
import { filesIn } from '@main/storage/files';
import { tempFolder } from './temp-folder';

/**
 * A data folder as a kill would leave it just now. Another process copies it, since closing a file
 * drops this one's locks on it.
 */
export function snapshotOf(dataDir: string) {
  const copy = join(tempFolder(), 'data');
  const script = `fs.cpSync(process.argv[1], process.argv[2], {
    recursive: true, filter: (path) => !/(-shm|locks|Singleton\\w+)$/.test(path) })`;
  execFileSync(process.execPath, ['-e', script, dataDir, copy]);
  return copy;
}

/** The files of a data folder that hold any of these, in capitals or not. */
export function filesHolding(dataDir: string, ...texts: string[]) {
  const copy = snapshotOf(dataDir);
  const holding = filesIn(copy).filter((path) => {
    const content = fs.readFileSync(path, 'utf8').toLowerCase();
    return texts.some((text) => content.includes(text.toLowerCase()));
  });
  return holding.map((path) => relative(copy, path));
}

export function overwrite(path: string, at: number, bytes: Buffer) {
  const content = fs.readFileSync(path);
  bytes.copy(content, at);
  fs.writeFileSync(path, content);
}

export function cut(path: string, keep: (size: number) => number) {
  fs.truncateSync(path, Math.floor(keep(fs.statSync(path).size)));
}
