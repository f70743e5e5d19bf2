import { skipWithout } from '../support/needs';
import { SPEECH_SERVER, speechEnv, startSpeechServer } from '../support/speech-server';
import { chooseFromMenu } from './drivers/desktop';
import { button, playNow } from './drivers/lobby';
import { expect, test } from './support';

test('the Linux app speaks, and plays on when its speech hangs', async ({
  launchApp,
  newFolder,
}) => {
  skipWithout(test, ...SPEECH_SERVER);
  const folder = newFolder();
  const server = startSpeechServer(folder);
  try {
    await expect.poll(server.isListening).toBe(true);
    const app = await launchApp({ seed: 1, env: speechEnv(folder) });
    const { page } = app;
    await expect(button(page, 'Host a table')).toBeVisible();
    expect(server.languages(), 'asked at launch').toEqual([]);

    await chooseFromMenu(app, 'Settings…');
    await page.getByRole('switch', { name: 'Read aloud' }).click();
    await expect.poll(server.said, { timeout: 30_000 }).toEqual(['Read aloud is on.']);
    await expect.poll(server.hasSounded).toBe(true);
    expect(server.languages()).toContain('en-US');
    await page.keyboard.press('Escape');

    server.hang();
    await playNow(page, { game: 'WordSpiel', level: 'Easy' });
    await button(page, 'Ready').click();
    await button(page, 'No word').click();
    await button(page, 'Put it on the line').click();
    await expect(button(page, 'No word')).toBeDisabled();
    await expect(button(page, 'No word')).toBeEnabled();
  } finally {
    await server.stop();
  }
});
