import type { DesktopBridge, TypedNames } from '@shared/protocol/bridge';
import { readStored, writeStored } from './storage';

// The desktop's storage is in the data folder, where Chromium keeps old values that a deletion
// cannot reach. So there, whatever names somebody is kept in the database.

/** Set once Chromium's files have been written anew, with no old values. */
const REWRITTEN = 'wordtable.rewritten';

let bridge: DesktopBridge | undefined;
let kept: TypedNames = {};

/** Empty in a browser. */
export const typedNames = (): TypedNames => kept;

/** False in a browser, whose own storage must keep them. */
export function keepTypedNames(change: TypedNames): boolean {
  if (!bridge) return false;
  kept = { ...kept, ...change };
  void bridge.keepTypedNames(change);
  return true;
}

/** Also takes in any that a release left in Chromium's storage. */
export async function loadTypedNames(desktop: DesktopBridge): Promise<void> {
  const { name, ...nameless } = readStored<TypedNames>('device', 'preferences') ?? {};
  const tickets = readStored<TypedNames['tickets']>('device', 'tickets');
  const left = { ...(name && { name }), ...(tickets?.length && { tickets }) };
  bridge = desktop;
  kept = { ...(await desktop.typedNames()), ...left };

  if (Object.keys(left).length > 0) {
    if (!(await desktop.keepTypedNames(left)).ok) return;
    localStorage.removeItem(REWRITTEN);
    if (name) writeStored('device', 'preferences', nameless);
    writeStored('device', 'tickets', []);
  }
  if (localStorage.getItem(REWRITTEN)) return void desktop.dropStorageCopy();

  const items = await desktop.wipeStorage({ ...localStorage });
  if (!items.ok) return;
  // The page may not have heard of the wipe yet, and would skip a value that it thinks is there.
  localStorage.clear();
  Object.assign(localStorage, items.value, { [REWRITTEN]: 'yes' });
}
