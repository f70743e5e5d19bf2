/** Where the desktop app loads its own copy of the page from. */
export const APP_ORIGIN = 'app://wordtable';

/** The page may load only its own files, and connect only to `connectTo`. */
export function contentSecurityPolicy(connectTo: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src ${connectTo}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
