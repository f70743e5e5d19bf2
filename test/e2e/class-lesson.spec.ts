import type { Page } from '@playwright/test';
import { RoomClient } from '../support/room-client';
import { invited } from '../support/invitations';
import {
  clue,
  pickName,
  picture,
  playRound,
  PUPILS,
  SENTENCES,
  spellInBrowser,
  test,
  wordFor,
} from './drivers/class';
import { button, pick } from './drivers/lobby';
import { gameOver, hand, handLetters, wordField } from './drivers/wordspiel';
import { expect, PHONE } from './support';

const IN_BROWSERS = PUPILS.slice(0, 3);
const AT_SOCKETS = PUPILS.slice(3);
const SLIPS = ['Ella', 'Omar', 'Zac'];

const heading = (page: Page, name: string) => page.getByRole('heading', { name });

test('a class of 28 goes from a pasted roster to its report', async ({ room, newPage }) => {
  const url = `http://${room.localAddress}/`;
  const teacher = await newPage();
  const projector = await newPage();
  let ana = await newPage(PHONE);
  const ben = await newPage({ viewport: { width: 1024, height: 768 } });
  const cleo = await newPage({ ...PHONE, viewport: { width: 640, height: 360 } });
  const look = (moment: string) => picture(moment, { teacher, projector, ana, cleo });
  const others: RoomClient[] = [];

  await test.step('the teacher pastes her class and her words', async () => {
    await teacher.goto(`${url}#host=${room.hostToken}`);
    await teacher.getByLabel('Name of the class').fill('Otters');
    await teacher.getByLabel('Pupils').fill(PUPILS.join('\n'));
    await button(teacher, 'Open the class').click();
    await button(teacher, 'Add a list').click();
    const rows = Object.entries(SENTENCES).map((row) => row.join('\t'));
    await teacher.getByLabel('Or type or paste words').fill(rows.join('\n'));
    await button(teacher, 'Check these words').click();
    await button(teacher, 'Save the list').click();
    await expect(button(teacher, 'Spell all at once')).toBeVisible();
    await projector.goto(`${url}#screen=${room.view().projectorToken}`);
    await expect(projector.getByText(room.localAddress)).toBeVisible();
  });

  await test.step('everybody joins', async () => {
    await Promise.all([ana, ben, cleo].map((page) => page.goto(invited(url))));
    // One by one, so that the seed deals the same tables.
    for (const name of AT_SOCKETS) others.push(await RoomClient.pupil(room.localAddress, name));
    for (const [index, page] of [ana, ben, cleo].entries()) {
      await pickName(page, IN_BROWSERS[index]!);
      await expect(heading(page, `Hello, ${IN_BROWSERS[index]}!`)).toBeVisible();
    }
    await expect(heading(projector, '28 of us are here')).toBeVisible();
    await look('1-joined');
  });

  let rounds: Awaited<ReturnType<typeof playRound>>[] = [];
  await test.step('each lays a word of the list, one after a reload', async () => {
    await button(teacher, 'Start the games').click();
    await ben.reload();
    await expect(clue(ana)).toBeVisible();
    await look('2-dealt');
    [, rounds] = await Promise.all([
      Promise.all([ana, ben, cleo].map(spellInBrowser)),
      Promise.all(
        others.map((pupil, at) => playRound(pupil, { slips: SLIPS.includes(AT_SOCKETS[at]!) })),
      ),
    ]);
    await expect(projector.getByText('28 from our list')).toBeVisible();
  });

  await test.step('a closed tab comes back to its cards, and raises a hand', async () => {
    const cards = [...(await handLetters(ana))].sort();
    const closed = ana;
    ana = await closed.context().newPage();
    await closed.close();
    const sent: string[] = [];
    ana.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => sent.push(String(payload))),
    );
    await ana.goto(url);
    await expect.poll(async () => [...(await handLetters(ana))].sort()).toEqual(cards);
    await button(ana, 'Raise my hand').click();
    await expect(button(teacher, 'Put down Ana’s hand')).toBeVisible();
    // Any touch tells the table that she is at work, so that no bot takes her turn.
    await expect.poll(() => sent.join()).toContain('"working"');
    await look('3-playing');
    await button(teacher, 'Put down Ana’s hand').click();
    await expect(button(ana, 'Raise my hand')).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('eyes on me covers the cards, and whatever was open', async () => {
    await button(ben, 'Menu').click();
    await expect(ben.getByRole('menuitem', { name: 'Settings' })).toBeVisible();
    await expect(ben.getByRole('menuitem', { name: /Leave/ })).toHaveCount(0);
    await ben.getByRole('menuitem', { name: 'Settings' }).click();
    await button(teacher, 'Eyes on me').click();
    for (const page of [ana, ben, projector])
      await expect(heading(page, 'Eyes on the teacher')).toBeVisible();
    await expect(hand(ana)).toBeHidden();
    await button(teacher, 'Carry on').click();
    await expect(hand(ana)).toBeVisible();
  });

  await test.step('a finished table gets a puzzle, until the class spells all at once', async () => {
    await pick(teacher, 'Finish', 'Finish now');
    await teacher.getByRole('dialog').getByRole('button', { name: 'Finish now' }).click();
    await Promise.all(rounds.map(({ playedOut }) => playedOut));
    await expect(gameOver(ana)).toBeVisible();
    await look('4-finished');
    await button(ana, 'Try a puzzle').click();
    await button(ana, 'Play: WordSpiel').click();
    await expect(button(ana, 'Give up')).toBeVisible();

    await button(teacher, 'Spell all at once').click();
    await expect(heading(ana, 'Listen, then spell it')).toBeVisible();
    await expect(ana.getByText('Ana', { exact: true })).toBeVisible();
    await wordField(ana).fill(wordFor(await ana.locator('.clue').innerText()));
    await button(ana, 'Send').click();
    await expect(projector.getByText('1 of 28 have answered')).toBeVisible();
    await look('5-all-at-once');
    // With no voice she must say the word, and is asked before it is shown.
    const { word } = room.view().dictation!.word;
    await expect(teacher.getByRole('main')).not.toContainText(new RegExp(`\\b${word}\\b`));
    await button(teacher, 'Yes, show me the words').click();
    await expect(teacher.getByText(word, { exact: true })).toBeVisible();
    await button(teacher, 'Show the spelling').click();
    await expect(heading(ana, 'You got it!')).toBeFocused();
    await look('6-revealed');
    await button(teacher, 'Stop here').click();
  });

  await test.step('the report says who struggled', async () => {
    await teacher.getByRole('radio', { name: 'Report' }).check();
    const rows = teacher.getByRole('row');
    await expect(rows.filter({ hasText: 'Right with help' }).getByRole('rowheader')).toHaveText(
      SLIPS,
    );
    await expect(rows.filter({ hasText: 'Right first time' })).toHaveCount(28 - SLIPS.length);
    await look('7-report');
  });
});
