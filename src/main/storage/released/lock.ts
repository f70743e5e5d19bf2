import fs from 'node:fs';
import { errorCode } from '@main/storage/files';

// A released app locks each journal that it has open. No lock outlasts its process.

/** Windows and macOS can open a file exclusively. Node passes on these flags but has no names. */
const EXCLUSIVELY = process.platform === 'win32' ? 0x1000_0000 : 0x20 | fs.constants.O_NONBLOCK;

/** On Linux a lock is an empty `JOURNAL.OWNER.lock`. Elsewhere, `JOURNAL.lock` is held open. */
export function isHeld(lockPath: string): boolean {
  if (process.platform === 'linux') {
    const owner = lockPath.split('.').at(-2) ?? '';
    return identify(parseInt(owner)) === owner;
  }
  try {
    fs.closeSync(fs.openSync(lockPath, fs.constants.O_RDONLY | EXCLUSIVELY));
    return false;
  } catch (error) {
    return ['EAGAIN', 'EBUSY'].includes(errorCode(error) ?? '');
  }
}

/**
 * Names a running Linux process as `PID_START_BOOT`. Process ids come round again, but never with
 * the same starting time in the same boot. Null if there is no such process.
 */
function identify(pid: number): string | null {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    // The second field is the program's name in brackets, and may hold anything.
    const [state, ...later] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (state === 'Z') return null;
    const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim();
    return [parseInt(stat), later[18], boot].join('_');
  } catch {
    return null;
  }
}
