import type { BrowserContext } from '@playwright/test';

const ACTION_TIMEOUT_MS = 60_000;

/** Adds to `faults` every uncaught error and every breach of the CSP, in any of these pages. */
export function watchPages(context: BrowserContext, faults: string[]) {
  context.setDefaultTimeout(ACTION_TIMEOUT_MS);
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on('console', (message) => {
    // Vue catches what a component throws, and logs it.
    const isFault = /Content Security Policy|^\w*Error\b/.test(message.text());
    if (message.type() === 'error' && isFault) faults.push(message.text());
  });
}
