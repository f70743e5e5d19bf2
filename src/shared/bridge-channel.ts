/**
 * The one IPC channel behind the bridge. A call is `(method, ...args)` from the page, and news for
 * a subscriber is `(method, value)` to it.
 */
export const BRIDGE_CHANNEL = 'wordtable';

/** On the channel, a method of the library has this before its name. */
export const LIBRARY_PREFIX = 'library.';
