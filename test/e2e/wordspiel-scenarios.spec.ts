import type { Page, WebSocketRoute } from '@playwright/test';
import { StillClock } from './drivers/prepared-table';
import { button } from './drivers/lobby';
import {
  advice,
  gameOver,
  hand,
  handCard,
  handLetters,
  lineEnding,
  settled,
  wordField,
} from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect } from './support';

const log = (page: Page) => page.getByRole('region', { name: 'What happened' });

/** Stands between a page and its host, to cut the connection or hold back what the host says. */
class Wire {
  /** The socket that the page was seated on, as against any that only read the greeting. */
  private seated?: WebSocketRoute;
  private held: string[] | null = null;
  welcomes = 0;

  prepare = (page: Page) =>
    page.routeWebSocket(/socket(?!\?host)/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        const text = String(message);
        if (JSON.parse(text).type === 'welcome') {
          this.seated = socket;
          this.welcomes++;
        }
        if (this.held && socket === this.seated) this.held.push(text);
        else socket.send(text);
      });
    });

  cut = () => this.seated!.close();
  hold = () => (this.held = []);
  holds = (text: string) => this.held!.some((message) => message.includes(text));

  release() {
    for (const message of this.held!) this.seated!.send(message);
    this.held = null;
  }
}

test('order, draft and focus stay while others play, swap, pause and reconnect', async ({
  sitAt,
}) => {
  const wire = new Wire();
  const position = { line: 'fun', hands: ['toseq', 'etxyz', 'abcd'], active: 1 };
  const { page, table } = await sitAt(position, wire);
  await page.keyboard.type('1nose');
  await handCard(page, 't').focus();
  await page.keyboard.press('Shift+Home');

  async function expectUntouched() {
    expect(await handLetters(page)).toBe('teoqs');
    await expect(wordField(page)).toHaveValue('nose');
    await expect(handCard(page, 't')).toBeFocused();
  }
  await expect(advice(page)).toHaveText('NOSE is in the dictionary.');
  await expectUntouched();

  await table.move(2, { type: 'swap', card: table.seats[2]!.view.game!.hand[0]!.id });
  await table.seats[0]!.must({ type: 'pause' });
  await expect(page.getByRole('region', { name: 'Paused' })).toBeVisible();
  await expectUntouched();
  await table.seats[0]!.must({ type: 'resume' });

  await wire.cut();
  await table.move(1, { type: 'play', word: 'net' });
  await expect(advice(page)).toContainText('NOSE does not join the line. Start');
  expect(wire.welcomes).toBe(2);
  await expectUntouched();

  await page.reload();
  await expect(wordField(page)).toHaveValue('nose');
  expect(await handLetters(page)).toBe('teoqs');
});

test('going out on a made-up word takes a second press, and can be challenged', async ({
  sitAt,
}) => {
  const clock = new StillClock();
  const { page, table } = await sitAt({ line: 'fun', hands: ['xq', 'abc'], pile: 'mo', clock });
  await page.keyboard.type('nxq\n');
  await expect(button(page, 'Play anyway')).toBeVisible();
  await settled(page);
  expect(table.view().match!.openWord).toBeNull();

  await page.keyboard.press('Enter');
  await table.seats[1]!.until((view) => view.table.match!.openWord?.ends);
  await table.answer(1, 'challenge');
  await button(page, 'Take it back').click();
  await expect.poll(() => handLetters(page)).toBe('xqm');
  await expect(page.getByRole('heading', { name: 'Round 1 of 5' })).toBeVisible();
  expect(table.view().match!.sheet.leaders).toEqual([]);
  await expect(gameOver(page)).toBeHidden();
});

test('a play and the challenge that undoes it arrive together', async ({ sitAt }) => {
  const wire = new Wire();
  const position = { line: 'fun', hands: ['xqa', 'abc'], pile: 'mo', clock: new StillClock() };
  const { page, table } = await sitAt(position, wire);
  await page.keyboard.type('nxq\n');
  await expect(button(page, 'Play anyway')).toBeVisible();
  await settled(page);

  wire.hold();
  await page.keyboard.press('Enter');
  await table.seats[1]!.until((view) => view.table.match!.openWord);
  await table.answer(1, 'challenge');
  await table.answer(0, 'give-up');
  await expect.poll(() => wire.holds('taken-back')).toBe(true);
  wire.release();

  await expect(log(page)).toContainText('Ana took back 2 cards and drew one more.');
  await expect(log(page)).toContainText('Ana played NXQ.');
  expect([...(await handLetters(page))].sort().join('')).toBe('amqx');
  await expect(hand(page).getByRole('button', { pressed: true })).toHaveCount(0);
  await expect(wordField(page)).toHaveValue('');
});

test('a device whose clock is five minutes fast shows the same countdown', async ({ sitAt }) => {
  const clock = new StillClock();
  const fast = clock.timeOfDay() + 5 * 60_000;
  const { page, table } = await sitAt(
    { line: 'fun', hands: ['abc', 'def'], rules: { turnSeconds: 60 }, clock },
    { prepare: (each) => each.clock.install({ time: fast - 3_600_000 }) },
  );
  await page.clock.setSystemTime(fast);
  await page.clock.pauseAt(fast + 1000);

  clock.advance(20_000);
  await table.move(1, { type: 'swap', card: table.seats[1]!.view.game!.hand[0]!.id });
  expect(table.view().match!.awaited[0]!.clock!.msLeft).toBe(40_000);
  await expect(page.getByRole('timer')).toHaveText('40');
  await page.clock.runFor(3500);
  await expect(page.getByRole('timer')).toHaveText('37');
});

test('AZERTY, dead keys, Caps Lock and an input method all type their letters', async ({
  sitAt,
}) => {
  const { page } = await sitAt({ line: 'c', hands: ['afesz', 'abc'] });
  const browser = await page.context().newCDPSession(page);
  const key = (name: string, code: string, more = {}) =>
    browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key: name, code, ...more });
  const compose = (text: string) =>
    browser.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });

  await handCard(page, 'z').focus();
  await key('C', 'KeyC', { text: 'C' });
  await key('a', 'KeyQ', { text: 'a' });
  await key('f', 'KeyF', { text: 'f' });
  await key('Dead', 'BracketLeft');
  await compose('^');
  await page.keyboard.insertText('ê');
  await expect(wordField(page)).toHaveValue('cafe');
  await page.keyboard.press('Backspace');
  // On AZERTY this is the key of the shortcut 2.
  await key('é', 'Digit2', { text: 'é' });
  await expect(advice(page)).toHaveText('CAFE is in the dictionary.');

  await compose('ｓ');
  await key('Enter', 'Enter', { windowsVirtualKeyCode: 229 });
  await page.keyboard.insertText('ｓ');
  await expect(advice(page)).toHaveText('CAFES is in the dictionary.');
  expect(await lineEnding(page)).toBe('c');

  for (const [name, value] of Object.entries({ autocorrect: 'off', inputmode: 'none' })) {
    await expect(wordField(page)).toHaveAttribute(name, value);
  }
  await page.keyboard.press('Enter');
  await expect.poll(() => lineEnding(page)).toBe('cafes');
});
