import { button, scanQrCode, typeAddress } from './drivers/lobby';
import { ANY_WINDOW, expect, expectAccessible, test } from './support';
import { inBrowser } from './support/host-window';

const REGISTER = 'Surname\tFirst name\nBell\tSam\nKhan\tSam\nKing\tAda';

test(
  'the app hosts a class from a register, and resumes it after a crash',
  ANY_WINDOW,
  async ({ openApp, launchApp, serve, newPage }) => {
    const first = await openApp();
    const { page: teacher } = first;
    await teacher.getByRole('button', { name: 'Host a class' }).click();
    await teacher.getByLabel('Name of the class').fill('4B');
    await teacher.getByLabel('Pupils', { exact: true }).fill(REGISTER);
    await teacher.getByRole('button', { name: 'Open the class' }).click();
    await expect(teacher.getByText('0 of 3 here')).toBeVisible();

    const opened = teacher.context().waitForEvent('page');
    await teacher.getByRole('button', { name: 'Open the projector' }).click();
    const projector = await opened;

    const invitation = await scanQrCode(projector);
    const pupil = first.electron ? (await launchApp()).page : await newPage();
    if (first.electron) {
      await typeAddress(pupil, invitation);
    } else {
      await pupil.goto(invitation);
    }
    await pupil.getByRole('button', { name: 'Sam K' }).click();
    await pupil.getByRole('button', { name: 'Yes, that’s me' }).click();
    await expect(projector.getByText('Sam K')).toBeVisible();

    await teacher.getByRole('button', { name: 'Start the games' }).click();
    await expect(teacher.getByRole('region', { name: 'Table 1' })).toContainText('Playing');
    await expectAccessible(teacher);

    await first.kill();
    const { dataDir } = first;
    const resumed = first.electron ? (await launchApp({ dataDir })).page : await newPage();
    if (first.electron) {
      await resumed.getByRole('button', { name: 'Host a class' }).click();
      const question = resumed.getByRole('dialog', { name: 'End the lesson with 4B?' });
      await question.getByRole('button', { name: 'Cancel' }).click();
      await resumed.getByRole('button', { name: 'Resume the lesson with 4B' }).click();
    } else {
      await resumed.goto((await serve({ dataDir })).hostUrl);
    }
    await expect(resumed.getByRole('region', { name: 'Table 1' })).toContainText('Sam K');

    await resumed.getByRole('button', { name: 'End the lesson' }).click();
    await resumed.getByRole('dialog').getByRole('button', { name: 'End the lesson' }).click();
    await resumed.getByRole('button', { name: 'Host a class' }).click();
    await expect(resumed.getByRole('button', { name: 'Open 4B' })).toBeVisible();
  },
);

test('the projector waits for its room while something else is served', async ({
  serve,
  newPage,
}) => {
  const first = await serve();
  const { dataDir, port } = first;
  const { page: teacher } = await inBrowser(first, await newPage());
  await button(teacher, 'Host a class').click();
  await teacher.getByLabel('Name of the class').fill('4B');
  await teacher.getByLabel('Pupils', { exact: true }).fill(REGISTER);
  await button(teacher, 'Open the class').click();
  const opened = teacher.context().waitForEvent('page');
  await button(teacher, 'Open the projector').click();
  const projector = await opened;
  const code = projector.getByRole('img', { name: /^QR code/ });
  await expect(code).toBeVisible();
  await first.kill();

  const other = await serve({ port });
  async function isTurnedAway() {
    const socket = await projector.waitForEvent('websocket');
    await expect.poll(() => socket.isClosed()).toBe(true);
  }
  await isTurnedAway();
  await expect(code).toBeVisible();
  await projector.reload();
  await isTurnedAway();
  await other.kill();

  await serve({ dataDir, port });
  await expect(code).toBeVisible({ timeout: 15_000 });
});
