import { refuse, type Outcome } from '@shared/outcome';

const FULL = 'the disk is full. Free some space, then try again.';
const FORBIDDEN = 'Wordtable is not allowed to use it. Check its permissions, then try again.';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EROFS: 'the disk is read-only. Make it writable, then try again.',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EBUSY: 'another program is using it. Close that program, then try again.',
  EIO: 'the disk reported a fault. Check that it is plugged in, then try again.',
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'it is a folder, not a file.',
  ENOTDIR: 'a file is in the way of its folder.',
  EEXIST: 'another file is in the way.',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** "Could not save the game in …: the disk is full. Free some space, then try again." */
export function explainDiskError(task: string, error: unknown): string {
  const cause = CAUSES[errorCode(error) ?? ''] ?? (error as Error).message;
  return `Could not ${task}: ${cause}`;
}

/** Runs work that touches the disk, and turns a failure into a reason. */
export function onDisk<Value>(task: string, work: () => Outcome<Value>): Outcome<Value> {
  try {
    return work();
  } catch (error) {
    return refuse(explainDiskError(task, error));
  }
}

/** Runs tidying-up whose failure loses nothing, and must not hide the error that led to it. */
export function ifPossible(work: () => void): void {
  try {
    work();
  } catch {
    // Left as it is.
  }
}
