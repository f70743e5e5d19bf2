import type { Page } from '@playwright/test';
import { TestClient } from '../../support/client';
import { startTestHost, type TestHost } from '../../support/host';
import { expect, test as base } from '../support';

type Options = Parameters<typeof startTestHost>[0];

/** Adds `openHost`: a real, seeded host in the test's own process, stopped when the test ends. */
export const test = base.extend<{ openHost(options?: Options): Promise<TestHost> }>({
  async openHost({ newFolder }, use) {
    const hosts: TestHost[] = [];
    await use(async (options) => {
      hosts.push(await startTestHost({ seed: 1, dataDir: newFolder(), ...options }));
      return hosts.at(-1)!;
    });
    for (const host of hosts) await host.stop();
  },
});

/** The host, Ada, with no window. */
export const seatAda = (host: TestHost) =>
  TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });

export const seatNames = (host: TestHost) => host.view().seats.map(({ name }) => name);

export async function expectNoSidewaysScroll(page: Page) {
  const { width } = page.viewportSize()!;
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}
