import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_BROWSER_FLAGS, ROOT } from '../../scripts/lib/machine.js';
import { TestClient } from '../support/client';
import { startTestHost } from '../support/host';
import type { Figure } from './figure';

/** All that a phone fetches over HTTP from opening the address to holding its cards. */
async function phoneKilobytes(executablePath: string) {
  const table = await startTestHost();
  const host = await TestClient.join(table.port, { token: table.hostToken, name: 'Ada' });
  const browser = await chromium.launch({ executablePath, args: QUIET_BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  let bytes = 0;
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));

  await page.goto(table.guestUrl);
  await page.getByLabel('Your name').fill('Ben');
  await page.keyboard.press('Enter');
  await page.getByText('Ada').first().waitFor();
  await host.until((view) => view.table.seats.length === 2);
  await host.must({ type: 'start' });
  await page.getByRole('button', { name: 'Ready' }).waitFor();
  // Whatever the table fetches in the background counts too.
  await page.waitForTimeout(2000);
  await browser.close();
  await table.stop();
  return bytes / 1000;
}

/** The whole build, which is what the installed app holds besides Electron. */
function builtMegabytes() {
  const out = join(ROOT, 'out');
  const entries = readdirSync(out, { recursive: true }).map((path) =>
    statSync(join(out, `${path}`)),
  );
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1e6;
}

export async function measure(): Promise<Figure[]> {
  const ourPart = {
    name: 'Our part of the installed app',
    unit: 'MB',
    value: builtMegabytes(),
    target: 15,
  };
  const browser = findChromium();
  if (!browser) {
    console.error('The phone’s first load was not measured: it needs Chromium.');
    return [ourPart];
  }
  const value = await phoneKilobytes(browser);
  return [
    { name: 'Phone’s first load, up to a dealt hand', unit: 'KB', value, target: 300 },
    ourPart,
  ];
}
