import { TestClient } from '../support/client';
import { startTestRoom } from '../support/host';
import { invited } from '../support/invitations';
import { RoomClient } from '../support/room-client';
import { test } from './drivers/hosted';
import { button, expectSeated, scanQrCode } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

test('with only the address, one guest types the code and another knocks during a game', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const [laptop, sam, kim] = [await newPage(), await newPage(PHONE), await newPage(PHONE)];
  await TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });
  await laptop.goto(host.hostUrl);
  await button(laptop, 'Copy link').click();
  await expect(laptop.getByLabel('Invitation link')).toHaveValue(await scanQrCode(laptop));

  await sam.goto(host.guestUrl);
  await sam.getByLabel('Your name').fill('Sam');
  await sam.getByLabel('Code').fill('12');
  await button(sam, 'Take a seat').tap();
  await expect(sam.getByRole('alert')).toContainText('That is not the code');
  await expectAccessible(sam);
  await sam.getByLabel('Code').fill(await laptop.locator('.invite-card .code').innerText());
  await button(sam, 'Take a seat').tap();
  await expectSeated(sam);
  await button(laptop, /^Start/).click();

  await kim.goto(host.guestUrl);
  await kim.getByLabel('Your name').fill('Kim');
  await button(kim, 'Knock to be let in').tap();
  const [number] = /\d+/.exec(await kim.getByText('You have knocked').innerText())!;
  await kim.reload();
  await button(kim, 'Knock to be let in').tap();
  await expect(kim.getByText('You have knocked')).toContainText(`number ${number}`);
  await expect(laptop.getByText(`Number ${number} is knocking`)).toBeVisible();
  await expect(sam.getByText('is knocking')).toBeHidden();
  await button(laptop, 'Let in').click();
  await expect.poll(() => host.view().spectators).toMatchObject([{ name: 'Kim' }]);
});

test('a pupil scans the projector, and after a removal must knock', async ({
  newFolder,
  newPage,
}) => {
  const room = await startTestRoom({ dataDir: newFolder() });
  try {
    const desk = await RoomClient.enter(room.port, room.hostToken);
    await desk.must({ type: 'new-class', name: 'Oak', names: ['Ivy', 'Ben'] });
    const [teacher, wall, phone] = [await newPage(), await newPage(), await newPage(PHONE)];
    await teacher.goto(room.hostUrl);
    await wall.goto(`${room.guestUrl}/#screen=${room.view().projectorToken}`);
    await phone.goto(room.guestUrl);
    await expect(phone.getByLabel('Code')).toBeVisible();
    await expect(phone.getByText(/Ivy|Oak/)).toBeHidden();

    await phone.goto(await scanQrCode(wall));
    await button(phone, /Ivy/).tap();
    await phone.locator('.app-dialog .actions > :last-child').tap();
    const { pupils } = await desk.as('teacher', (view) => view.pupils[0]!.presence === 'present');
    await desk.must({ type: 'remove-pupil', pupilId: pupils[0]!.id });
    await expect(wall.getByText(`Code ${room.view().invite.code}`)).toBeVisible();
    await expect(button(phone, 'Knock to be let in')).toBeVisible();
    await button(phone, 'Knock to be let in').tap();
    await expect(teacher.getByText('You removed this device before.')).toBeVisible();
    await expect(wall.getByText('is knocking')).toBeHidden();
    await button(teacher, 'Let in').click();
    await expect(button(phone, /Ben/)).toBeVisible();
  } finally {
    await room.close({ save: false });
  }
});

test('last week’s pupil, who is early, comes in when the teacher chooses the class', async ({
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const phone = await newPage(PHONE);
  let room = await startTestRoom({ dataDir });
  try {
    let desk = await RoomClient.enter(room.port, room.hostToken);
    await desk.must({ type: 'new-class', name: 'Oak', names: ['Ivy', 'Ben'] });
    const { classId } = room.view();
    await phone.goto(invited(room.guestUrl));
    await button(phone, /Ivy/).waitFor();
    await phone.goto('about:blank');
    await room.close({ save: false });

    room = await startTestRoom({ dataDir, port: room.port });
    await phone.goto(room.guestUrl);
    await phone.getByLabel('Code').waitFor();
    desk = await RoomClient.enter(room.port, room.hostToken);
    await desk.must({ type: 'choose-class', classId: classId! });
    await expect(button(phone, /Ivy/)).toBeVisible();
  } finally {
    await room.close({ save: false });
  }
});
