import type { BrowserContext } from '@playwright/test';

const ACTION_TIMEOUT_MS = 60_000;
/** A reload, or a host that stops, cuts short what the page was fetching. It says so itself. */
const CUT_SHORT = /Unable to preload CSS|Failed to fetch dynamically imported module/;

/** Adds to `faults` every uncaught error and every breach of the CSP, in any of these pages. */
export function watchPages(context: BrowserContext, faults: string[]) {
  context.setDefaultTimeout(ACTION_TIMEOUT_MS);
  const note = (fault: string) => CUT_SHORT.test(fault) || faults.push(fault);
  context.on('weberror', (fault) => note(fault.error().stack ?? fault.error().message));
  context.on('console', (message) => {
    // Vue catches what a component throws, and logs it.
    const isFault = /Content Security Policy|^\w*Error\b/.test(message.text());
    if (message.type() === 'error' && isFault) note(message.text());
  });
}
