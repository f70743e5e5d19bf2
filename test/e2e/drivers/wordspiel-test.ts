import type { BrowserContextOptions, Page } from '@playwright/test';
import { test as base, expect } from '../support';
import { hand } from './wordspiel';
import { type Position, type PreparedTable, prepareTable } from './wordspiel-table';

interface Device extends BrowserContextOptions {
  /** Runs before the page opens the table. */
  prepare?(page: Page): Promise<unknown>;
}

interface Fixtures {
  /** Lays out a table, and opens a page at Ana's seat. */
  sitAt(position: Position, device?: Device): Promise<{ page: Page; table: PreparedTable }>;
}

export const test = base.extend<Fixtures>({
  async sitAt({ newFolder, newPage }, use) {
    const tables: PreparedTable[] = [];
    await use(async (position, { prepare, ...options } = {}) => {
      // Cards in flight cannot be clicked where they will land, which would only slow the tests.
      const page = await newPage({ reducedMotion: 'reduce', ...options });
      const table = await prepareTable(newFolder(), position);
      tables.push(table);
      await prepare?.(page);
      await page.goto(table.hostUrl);
      await expect(hand(page)).toBeVisible();
      return { page, table };
    });
    await Promise.all(tables.map((table) => table.stop()));
  },
});
