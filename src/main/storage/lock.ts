import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { errorCode, ifPossible, namesIn, OWNER_ONLY } from './files';

/** Locks that end with the process that holds them, however it ends. */
interface Locks {
  /** Returns the function that lets go, or null if somebody has the lock already. */
  take(path: string): (() => void) | null;
  isTaken(path: string): boolean;
}

/** Windows and macOS can open a file exclusively. Node passes on these flags but has no names. */
const EXCLUSIVELY = process.platform === 'win32' ? 0x1000_0000 : 0x20 | fs.constants.O_NONBLOCK;

function openExclusively(path: string, flags: number): number | null {
  try {
    return fs.openSync(`${path}.lock`, flags | EXCLUSIVELY, OWNER_ONLY);
  } catch (error) {
    if (['EAGAIN', 'EBUSY'].includes(errorCode(error) ?? '')) return null;
    throw error;
  }
}

const systemLocks: Locks = {
  take(path) {
    const descriptor = openExclusively(path, fs.constants.O_RDWR | fs.constants.O_CREAT);
    if (descriptor === null) return null;
    return () => {
      fs.closeSync(descriptor);
      // While there is something to lock, another process may be opening this very file.
      if (!fs.existsSync(path)) ifPossible(() => fs.rmSync(`${path}.lock`));
    };
  },
  isTaken(path) {
    if (!fs.existsSync(`${path}.lock`)) return false;
    const descriptor = openExclusively(path, fs.constants.O_RDONLY);
    if (descriptor !== null) fs.closeSync(descriptor);
    return descriptor === null;
  },
};

/**
 * Names a running Linux process as `PID_START_BOOT`. Process ids come round again, but never with
 * the same starting time in the same boot. Null if there is no such process.
 */
function identify(pid: string): string | null {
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

/** Who has claimed a path, the dead included. A claim is an empty file, `PATH.OWNER.lock`. */
function claimants(path: string): string[] {
  const prefix = `${basename(path)}.`;
  const claims = namesIn(dirname(path), '.lock').filter((name) => name.startsWith(prefix));
  return claims.map((name) => name.slice(prefix.length));
}

function isAlive(owner: string): boolean {
  return identify(String(parseInt(owner))) === owner;
}

/** Node has no file locks on Linux. Each process claims first and looks second, so two never win. */
const claimLocks: Locks = {
  take(path) {
    const me = identify('self');
    if (me === null) throw new Error('/proc cannot be read, so the game cannot be locked.');
    if (claimants(path).includes(me)) return null;
    const withdraw = (owner: string): void => ifPossible(() => fs.rmSync(`${path}.${owner}.lock`));

    fs.writeFileSync(`${path}.${me}.lock`, '', { mode: OWNER_ONLY });
    const others = claimants(path).filter((owner) => owner !== me);
    if (others.some(isAlive)) {
      withdraw(me);
      return null;
    }
    others.forEach(withdraw);
    return () => withdraw(me);
  },
  isTaken: (path) => claimants(path).some(isAlive),
};

export const locks: Locks = process.platform === 'linux' ? claimLocks : systemLocks;
