import { afterEach, expect, onTestFinished, test, type TestContext, vi } from 'vitest';
import { Speaker } from '@main/desktop/speaker';
import { skipWithout } from '../../support/needs';
import { SPEECH_SERVER, speechEnv, startSpeechServer } from '../../support/speech-server';
import { tempFolder } from '../../support/temp-folder';

const PATIENTLY = { timeout: 60_000 };

afterEach(() => void vi.unstubAllEnvs());

async function realServer(context: TestContext) {
  skipWithout(context, ...SPEECH_SERVER);
  const folder = tempFolder();
  for (const [name, value] of Object.entries(speechEnv(folder))) vi.stubEnv(name, value);
  const server = startSpeechServer(folder);
  onTestFinished(server.stop);
  await expect.poll(server.isListening, PATIENTLY).toBe(true);
  return server;
}

test('sentences are said in turn, as text, until a hush cuts them short', async (context) => {
  const server = await realServer(context);
  const speaker = new Speaker();
  await Promise.all([speaker.speak('--cancel', 'en-GB'), speaker.speak('<élève>', 'fr-FR')]);
  expect(server.said()).toEqual(['--cancel', '&lt;élève&gt;']);
  expect(server.hasSounded()).toBe(true);

  void speaker.speak('777777 '.repeat(2000), 'en-GB');
  void speaker.speak('never', 'en-GB');
  await expect.poll(server.said, PATIENTLY).toHaveLength(3);
  await speaker.hush();
  await expect.poll(() => server.said().slice(3), PATIENTLY).toEqual([' ']);
});

test('a server that hangs is given up, with all that waited for it', async (context) => {
  const server = await realServer(context);
  const speaker = new Speaker(200);
  server.hang();
  expect(await speaker.languages()).toEqual([]);
  const stuck = speaker.speak('one', 'en-GB');
  const stale = speaker.speak('two', 'en-GB');
  await stuck;
  server.recover();
  await stale;
  await new Speaker().speak('three', 'en-GB');
  expect(server.said()).toEqual(['three']);
});

test('without speech-dispatcher there is no language, and no fault', async () => {
  vi.stubEnv('PATH', tempFolder());
  const speaker = new Speaker();
  expect(await speaker.languages()).toEqual([]);
  await expect(speaker.speak('one', 'en-GB')).resolves.toBeUndefined();
});
