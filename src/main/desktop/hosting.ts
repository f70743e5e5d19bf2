import { dialog, powerMonitor, powerSaveBlocker } from 'electron';
import { App } from '@main/host/app';
import { say, t } from '@main/host-locale';
import { openLexicon } from '@main/lexicon';
import type { Database } from '@main/storage/database';
import { logFault } from '@main/storage/fault-log';
import type { Setup } from './launch';

type Sleep = Parameters<typeof powerSaveBlocker.start>[0];

/** A switch that holds off one kind of sleep. */
function sleepBlocker(kind: Sleep): (isNeeded: boolean) => void {
  let blocker: number | null = null;
  return (isNeeded) => {
    if (isNeeded) {
      blocker ??= powerSaveBlocker.start(kind);
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  };
}

/** The running app, tied to this computer's sleep and to the process's faults. */
export function createHosting(setup: Setup, database: Database): App {
  const { dataDir, pageDir, port, listen, mdns } = setup;
  const lexicon = openLexicon(setup.wordsDir);
  const hosting = new App({
    dataDir,
    database,
    pageDir,
    lexicon,
    port,
    listen,
    mdns,
    looksNearby: true,
  });
  const keepAppAwake = sleepBlocker('prevent-app-suspension');
  const keepScreenAwake = sleepBlocker('prevent-display-sleep');

  function stayAwakeWhileNeeded(): void {
    const { host } = hosting;
    const { playing = false, realCards = false } = host?.hosted.summary() ?? {};
    // Guests need an answer in the lobby too, when macOS would let a hidden app nap.
    keepAppAwake(host?.mode === 'lan' || playing);
    // With real cards, nobody touches the screen while they think.
    keepScreenAwake(playing && realCards);
  }

  hosting.onChange(() => {
    hosting.host?.hosted.onChange(stayAwakeWhileNeeded);
    stayAwakeWhileNeeded();
  });

  // Electron would otherwise stop everything behind an error box, with the guests' clocks running.
  process.on('uncaughtException', (error) => {
    if (hosting.host) hosting.host.hosted.fail(error);
    else dialog.showErrorBox(t('desktop.fault'), say(logFault(dataDir, error)));
  });

  powerMonitor.on('suspend', () => hosting.host?.hosted.suspend());
  return hosting;
}
