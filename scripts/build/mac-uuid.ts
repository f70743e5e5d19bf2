// macOS knows a program by its executable's UUID when it grants Local Network permission (Apple's
// TN3179), and every app on one version of Electron starts with the same UUID.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AfterPackContext } from 'electron-builder';

// From <mach-o/loader.h>. A header is followed by commands, each starting with its kind and size.
const MH_MAGIC_64 = 0xfeedfacf;
const COMMAND_COUNT_AT = 16;
const HEADER_SIZE = 32;
const LC_UUID = 0x1b;

function uuidIn(executable: Buffer): Buffer {
  if (executable.readUInt32LE(0) !== MH_MAGIC_64) throw new Error('Not a 64-bit Mach-O file.');
  let at = HEADER_SIZE;
  for (let left = executable.readUInt32LE(COMMAND_COUNT_AT); left > 0; left--) {
    if (executable.readUInt32LE(at) === LC_UUID) return executable.subarray(at + 8, at + 24);
    at += executable.readUInt32LE(at + 4);
  }
  throw new Error('The executable has no UUID.');
}

/** A copy whose UUID is this app's alone, and the same in each build on one Electron. */
export function withOwnUuid(executable: Buffer, appId: string): Buffer {
  const copy = Buffer.from(executable);
  const uuid = uuidIn(copy);
  createHash('sha256').update(uuid).update(appId).digest().copy(uuid);
  return copy;
}

/** Runs before signing, so the signature covers the change. */
export function giveMacAppOwnUuid(context: AfterPackContext): void {
  if (context.electronPlatformName !== 'darwin') return;
  const { id, productFilename: name } = context.packager.appInfo;
  const path = join(context.appOutDir, `${name}.app`, 'Contents/MacOS', name);
  writeFileSync(path, withOwnUuid(readFileSync(path), id));
}
