import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ensureDisplay, findElectron, hasDisplay, ROOT } from '../../scripts/lib/machine.js';
import { TestClient } from '../support/client';
import { HostClient } from '../support/host-client';
import { debugApp } from './debugged-app';
import { buildEmptyPage, EMPTY_WINDOW } from './empty-page';
import { median, type Figure } from './figure';

const LAUNCHES = 15;
const MEMORY_RUNS = 3;
/** How long each window has been open when its memory is read. */
const PLAYING_MS = 30_000;
const BASELINE = 'An empty Electron and Vue window';

/** The time at which a Host button has been drawn and, in the app, the bridge is answering. */
const USABLE_AT = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const isHost = (button) => button.textContent.includes('Host');
  while (![...document.querySelectorAll('button')].some(isHost)) await frame();
  await Promise.all([frame(), window.wordtable?.seating()]);
  return Date.now();
})()`;

async function buildEmptyWindow(outDir: string) {
  await buildEmptyPage(outDir);
  cpSync(join(EMPTY_WINDOW, 'main.mjs'), join(outDir, 'main.mjs'));
  writeFileSync(join(outDir, 'package.json'), '{ "main": "main.mjs" }');
}

async function launchTime(folder: string, dataDir: string) {
  const startedAt = Date.now();
  const app = await debugApp(folder, dataDir);
  const usableAt = await app.evaluate(USABLE_AT);
  await app.quit();
  return usableAt - startedAt;
}

/** The window sits at a table of six, and bots of every level play all the seats. */
async function startGame(app: Awaited<ReturnType<typeof debugApp>>) {
  const { address, token } = await app.evaluate('wordtable.hostLink()');
  const opener = await HostClient.enter(address, token);
  const { path } = await opener.call({ type: 'host-table', tableName: 'Bench', mode: 'lan' });
  const host = await new TestClient(address, {}, path).join({ token, name: 'Ada' });
  for (const level of ['easy', 'medium', 'hard', 'expert', 'medium'] as const) {
    await host.must({ type: 'add-bot', level });
  }
  await host.must({ type: 'start' });
  await host.must({ type: 'set-bot', seatId: host.view.table.seats[0]!.seatId, level: 'hard' });
  await app.evaluate(`document.body.textContent.includes('Scores')`);
  await Promise.all([host.close(), opener.close()]);
}

async function memory(folder: string, dataDir: string) {
  const app = await debugApp(folder, dataDir);
  await app.evaluate(USABLE_AT);
  if (folder === ROOT) await startGame(app);
  await setTimeout(PLAYING_MS);
  const megabytes = app.memory();
  await app.quit();
  return megabytes;
}

export async function measure(): Promise<Figure[]> {
  const stopDisplay = await ensureDisplay();
  if (!findElectron() || !hasDisplay()) {
    console.error('Launch and memory were not measured: they need Electron and a display.');
    return [];
  }
  const scratch = mkdtempSync(join(tmpdir(), 'wordtable-bench-'));
  const emptyWindow = join(scratch, 'empty-window');
  await buildEmptyWindow(emptyWindow);

  async function inTurns(runs: number, sample: typeof memory) {
    const ours = [];
    const theirs = [];
    for (let run = 0; run < runs; run++) {
      ours.push(await sample(ROOT, join(scratch, 'our-data')));
      theirs.push(await sample(emptyWindow, join(scratch, 'their-data')));
    }
    return { value: median(ours), baseline: { name: BASELINE, value: median(theirs) } };
  }

  const launch = await inTurns(LAUNCHES, launchTime);
  const figures = [{ name: 'Launch → usable home screen', unit: 'ms', target: 1.25, ...launch }];
  if (process.platform === 'linux') {
    const used = await inTurns(MEMORY_RUNS, memory);
    figures.push({ name: 'Memory in a six-seat game', unit: 'MB', target: 1.35, ...used });
  }
  rmSync(scratch, { recursive: true });
  stopDisplay();
  return figures;
}
