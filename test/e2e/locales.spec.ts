import type { Page } from '@playwright/test';
import { invited } from '../support/invitations';
import { seatAda, test } from './drivers/hosted';
import { button } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

const picker = (page: Page, name: string) => page.getByRole('combobox', { name });
const expectReads = (page: Page, locale: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', locale);

test('a phone reads its system’s language, fetches no other, and can change it', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost();
  const ada = await seatAda(host);
  const page = await newPage({ ...PHONE, locale: 'es-MX' });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/[\w.]+\.json$/) ?? [])));

  await page.goto(invited(host.guestUrl));
  await page.getByLabel('Tu nombre').fill('Inés');
  await expectReads(page, 'es');
  await expectAccessible(page);

  await picker(page, 'Idioma de la pantalla').selectOption('Deutsch');
  await expect(page.getByLabel('Dein Name')).toHaveValue('Inés');
  await expectReads(page, 'de');

  await page.reload();
  await page.getByLabel('Dein Name').press('Enter');
  await ada.until(({ table }) => table.seats.length === 2);
  await ada.must({ type: 'start' });
  await expect(page.getByRole('region', { name: 'Deine Karten' })).toBeVisible();
  expect(fetched).toEqual(['es.guest.json', 'de.guest.json', 'de.guest.json']);
});

test('a catalogue that does not come is asked for again, or leaves the page as it was', async ({
  newPage,
  openHost,
  faults,
}) => {
  const host = await openHost();
  const page = await newPage({ ...PHONE, locale: 'fr-FR' });
  await page.route('**/*.json', (route) => route.abort());
  await page.goto(host.guestUrl);
  await expect(page.getByRole('status')).toContainText('Chargement en cours');
  await page.unrouteAll();

  await page.route('**/de.*.json', (route) => route.abort());
  await picker(page, 'Langue de l’écran').selectOption('Deutsch');
  await expect(page.getByText('Impossible de charger').first()).toBeVisible();
  await expect(picker(page, 'Langue de l’écran')).toHaveValue('fr');
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('ERR_FAILED')));
});

test('the desktop’s menus follow its window', async ({ launchApp }) => {
  const { page, electron } = await launchApp({ locale: 'de-DE' });
  const menus = () =>
    electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label));
  await expect(page.getByLabel('Dein Name')).toBeVisible();
  await expect.poll(menus).toContain('Bearbeiten');

  await picker(page, 'Anzeigesprache').selectOption('English');
  await expect(button(page, 'Play now')).toBeVisible();
  await expect.poll(menus).toContain('Edit');
});
