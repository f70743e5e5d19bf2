import type { DesktopBridge } from '@shared/protocol/bridge';

/** What the desktop app adds to the page. Undefined in a browser and in a screen's window. */
export const desktop = (globalThis as { wordtable?: DesktopBridge }).wordtable;
