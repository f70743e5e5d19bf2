/** What a link to the page carries after its `#`, which browsers never send to a server. */
export interface PageLink {
  /** Gives the host's powers. */
  host?: string;
  /** Opens the table view. */
  screen?: string;
  /** The table's `host:port`, for a page that the table did not serve. */
  at?: string;
  code?: string;
}

/** Reads the link and takes it out of the address bar, where it could be seen or shared. */
export function takePageLink(): PageLink {
  const { host, screen, at, code } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  if (location.hash) history.replaceState(history.state, '', location.pathname);
  return { host, screen, at, code };
}

/** The table that served this page. Null for the desktop app's own copy of it. */
export function servingAddress(): string | null {
  return location.protocol === 'http:' ? location.host : null;
}
