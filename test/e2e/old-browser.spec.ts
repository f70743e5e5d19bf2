import { expect, expectAccessible, PHONE, test } from './support';

test('a browser that lacks something the table needs is told which versions work', async ({
  serve,
  newPage,
}) => {
  const table = await serve();
  for (const missing of ['cqw', 'dvh', ':has']) {
    const page = await newPage(PHONE);
    const sockets: unknown[] = [];
    page.on('websocket', (socket) => sockets.push(socket));
    await page.addInitScript((lacked) => {
      CSS.supports = (feature: string) => !feature.includes(lacked);
    }, missing);
    await page.goto(table.guestUrl);

    await expect(page.getByRole('heading')).toHaveText('This browser is too old for Wordtable');
    await expect(page.getByRole('main')).toContainText(/Safari 16.*Edge 108.*Firefox 121/s);
    await expect(page.getByRole('textbox')).toHaveCount(0);
    if (missing === 'cqw') await expectAccessible(page);
    expect(sockets).toEqual([]);
  }

  const page = await newPage();
  await page.goto(table.guestUrl);
  await expect(page.getByLabel('Your name')).toBeVisible();
  await expect(page.getByText('This browser is too old')).toBeHidden();
});
