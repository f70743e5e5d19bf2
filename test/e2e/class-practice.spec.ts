import type { Page } from '@playwright/test';
import type { Practice } from '@shared/spelling/practice';
import { invited } from '../support/invitations';
import { RoomClient } from '../support/room-client';
import { picture, pickName, PUPILS, test } from './drivers/class';
import { button, pick } from './drivers/lobby';
import { wordField } from './drivers/wordspiel';
import { expect, PHONE } from './support';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Answers the next word, after some wrong tries if asked, and gives its spelling. */
async function practise(pupil: RoomClient, { slips = 0 } = {}) {
  const { question } = (await pupil.must({ type: 'practice-question' })) as Practice;
  const { id: questionId, word } = question;
  const wrong = Array.from({ length: slips }, (_, at) => word + 'z'.repeat(at + 1));
  for (const tried of [...wrong, word])
    await pupil.must({ type: 'practice-answer', questionId, word, tried });
  return question.spelling;
}

test('two groups practise their own lists, towards one goal', async ({ room, newPage }) => {
  const url = `http://${room.localAddress}/`;
  const teacher = await newPage();
  const projector = await newPage();
  const ana = await newPage(PHONE);
  const look = (moment: string) => picture(`practice-${moment}`, { teacher, projector, ana });
  const listIds = () => room.view().spellingGroups.map(({ list }) => list?.id);

  await test.step('the teacher makes groups by dragging and by keyboard', async () => {
    await teacher.goto(`${url}#host=${room.hostToken}`);
    await teacher.getByLabel('Name of the class').fill('Otters');
    await teacher.getByLabel('Pupils').fill(PUPILS.join('\n'));
    await button(teacher, 'Open the class').click();
    await teacher.getByLabel('Word list').selectOption({ label: 'Year 5 (ages 9–10)' });
    await expect(teacher.getByRole('radio', { name: 'Groups' })).toHaveCount(0);
    await look('0-one-list');
    await button(teacher, 'A list for each group').click();
    await button(teacher, 'Ana').dragTo(region(teacher, 'A new group'));
    await expect(region(teacher, 'Group 1')).toContainText('Ana');
    await button(teacher, 'Ben').focus();
    for (const key of ['Space', 'Tab', 'Space']) await teacher.keyboard.press(key);
    await region(teacher, 'A new group')
      .getByRole('button', { name: 'Move 2 here' })
      .press('Enter');
    await region(teacher, 'Group 1')
      .getByLabel('Word list')
      .selectOption({ label: 'Year 1 (ages 5–6)' });
    await region(teacher, 'Group 2')
      .getByLabel('Word list')
      .selectOption({ label: 'Year 3 (ages 7–8)' });
    await button(teacher, 'Rename Group 1').click();
    await teacher.getByLabel('Name', { exact: true }).fill('Wrens');
    await teacher.keyboard.press('Enter');
    await expect(region(teacher, 'Wrens')).toContainText('Ana');
    await look('1-groups');
    await button(teacher, 'Done').click();
    await button(teacher, 'Next week’s lists').click();
    await expect
      .poll(listIds)
      .toEqual([expect.stringMatching(/:3:2$/), expect.stringMatching(/:1:2$/)]);
  });

  const others: RoomClient[] = [];
  const words = region(projector, 'Our words').getByRole('listitem');
  await test.step('everybody joins, and starts', async () => {
    await projector.goto(`${url}#screen=${room.view().projectorToken}`);
    await ana.goto(invited(url));
    await pickName(ana, 'Ana');
    for (const name of PUPILS.slice(1))
      others.push(await RoomClient.pupil(room.localAddress, name));
    await expect(teacher.getByText('28 of 28 here')).toBeVisible();
    await look('2-joined');
    await pick(teacher, 'Practise spellings', 'For 10 minutes');
    await expect(projector.getByRole('timer')).toHaveText(/9:\d\d/);
    await look('3-begun');
  });

  await test.step('no word goes up while it may be asked again', async () => {
    const [ben, cleo] = others as [RoomClient, RoomClient];
    const { list } = room.view().spellingGroups[0]!;
    for (let left = list!.words.length; left > 0; left--) await practise(ben);
    await expect(button(teacher, /^Ben/)).toContainText(`${list!.words.length} of`);
    await practise(cleo);
    await expect(button(teacher, /^Cleo/)).toContainText('1 of');
    await expect(words).toHaveCount(0);
  });

  await test.step('a pupil spells a word of her own list', async () => {
    const shown = await ana.locator('.spelling').getAttribute('aria-label');
    const word = shown!.replaceAll(' ', '').toLowerCase();
    expect(room.view().spellingGroups[1]!.list!.words.map((each) => each.word)).toContain(word);
    await button(ana, /^Cover/).click();
    await expect(button(ana, 'Raise my hand')).toHaveCount(1);
    await wordField(ana).fill(word);
    await button(ana, 'Check').click();
    await expect(button(teacher, /^Ana/)).toContainText('1 of 1 right first time');
  });

  await test.step('only the teacher sees who is stuck', async () => {
    await Promise.all(
      others.map(async (pupil, at) => {
        for (let go = 0; go < 8; go++) await practise(pupil, { slips: at === 2 ? 3 : 0 });
      }),
    );
    await expect(button(teacher, /^Dev/)).toContainText('Spelling');
    await expect(button(teacher, /^Ella/)).not.toContainText('Spelling');
    await expect(projector.getByRole('main')).not.toContainText(/Dev|Wrens|Year/);
    await expect(ana.getByRole('main')).not.toContainText(/Wrens|Year/);
    await look('4-working');
  });

  await test.step('the finale fits the wall', async () => {
    await button(teacher, 'Finish').click();
    await expect(
      projector.getByText(`${room.view().practice!.spelled} words spelled together`),
    ).toBeVisible();
    await expect(ana.getByRole('heading', { name: 'Well done, Ana!' })).toBeVisible();
    await expect(words.first()).toBeVisible();
    await look('5-finale');
    expect(
      await projector.evaluate(() => document.documentElement.scrollHeight - innerHeight),
    ).toBe(0);
    await button(teacher, 'Back to the lesson').click();
    await expect(button(teacher, 'Start the games')).toBeVisible();
  });

  await test.step('next week’s list is made from one group’s misses', async () => {
    await teacher.getByRole('radio', { name: 'Report' }).check();
    await teacher.getByRole('radio', { name: 'Hardest words' }).check();
    await button(teacher, /^Make next week’s list/).click();
    await expect(teacher.getByText(/^“Missed words, .* · .*Year 5/)).toBeVisible();
    await look('6-hardest');
    await teacher.getByRole('radio', { name: 'Lesson' }).check();
  });

  await test.step('all at once, the wall sends each pupil to their own spelling', async () => {
    await button(teacher, 'Spell all at once').click();
    await button(teacher, 'Show the spelling').click();
    await expect(projector.getByText('Check the spelling on your screen')).toBeVisible();
  });
});
