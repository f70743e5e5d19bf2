import { dialog, powerMonitor, type BrowserWindow, type Event } from 'electron';
import { t } from '@main/host-locale';
import type { App } from '@main/host/app';

type Choice = 'save' | 'end' | 'stay';

interface Question {
  message: string;
  detail: string;
  /** The first is the default, and the last is what Escape means. */
  answers: [label: string, choice: Choice][];
}

const forHost = (): Question => ({
  message: t('desktop.quit.hosting'),
  detail: t('desktop.quit.hostingDetail'),
  answers: [
    [t('desktop.quit.save'), 'save'],
    [t('desktop.quit.end'), 'end'],
    [t('cancel'), 'stay'],
  ],
});

const forTeacher = (): Question => ({
  message: t('teacher.quit'),
  detail: t('teacher.quitDetail'),
  answers: [
    [t('desktop.quit.save'), 'save'],
    [t('teacher.endAndQuit'), 'end'],
    [t('cancel'), 'stay'],
  ],
});

const forGuest = (): Question => ({
  message: t('desktop.quit.playing'),
  detail: t('desktop.quit.playingDetail'),
  answers: [
    [t('desktop.quit.confirm'), 'save'],
    [t('cancel'), 'stay'],
  ],
});

const QUESTIONS = { game: forHost, class: forTeacher, seat: forGuest };

async function ask(window: BrowserWindow, { answers, ...text }: Question): Promise<Choice> {
  const { response } = await dialog.showMessageBox(window, {
    ...text,
    type: 'question',
    title: t('desktop.quit.title'),
    buttons: answers.map(([label]) => label),
    defaultId: 0,
    cancelId: answers.length - 1,
    noLink: true,
  });
  return answers[response]?.[1] ?? 'stay';
}

/** Asks before the window closes on a game, and lets the table say goodbye to its guests. */
export function guardClosing(
  window: BrowserWindow,
  hosting: App,
  isGuestPlaying: () => boolean,
): void {
  let asking = false;

  async function quit(save: boolean): Promise<void> {
    try {
      await hosting.close({ save: save && hosting.atStake() !== null });
    } finally {
      if (!window.isDestroyed()) window.destroy();
    }
  }

  async function confirm(): Promise<void> {
    const atStake = hosting.atStake() ?? (isGuestPlaying() ? 'seat' : null);
    const question = atStake && QUESTIONS[atStake]();
    asking = true;
    const choice = question ? await ask(window, question) : 'save';
    asking = false;
    if (choice !== 'stay') await quit(choice === 'save');
  }

  window.on('close', (event) => {
    event.preventDefault();
    if (!asking) void confirm();
  });

  // When the system or a terminal ends the app, there is nobody to ask.
  const saveAndQuit = (): void => void quit(true);
  // Windows tells the window. macOS and Linux tell the app, and wait for it if asked to.
  window.on('session-end', saveAndQuit);
  powerMonitor.on('shutdown', (event?: Event) => {
    event?.preventDefault();
    saveAndQuit();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, saveAndQuit);
}
