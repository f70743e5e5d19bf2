import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { createPinia } from 'pinia';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { say } from '@shared/i18n';
import { readGame, savedGameIds } from '@main/storage/score-book';
import TableScreen from '@renderer/features/play/TableScreen.vue';
import { useTable } from '@renderer/connection/table';
import { TestClient } from '../support/client';
import { testDatabase } from '../support/database';
import { FakeClock } from '../support/fake-clock';
import { startTestHost } from '../support/host';
import { valueOf } from '../support/outcomes';

// Each mock stands for the one line that a real game adds to a registry.
vi.mock('@shared/games', async (original) => {
  const registry = await original<typeof import('@shared/games')>();
  Object.assign(registry.GAMES, { longest: (await import('./longest')).info });
  registry.GAME_IDS.push('longest' as GameId);
  return registry;
});
vi.mock('@main/games', async (original) => {
  const registry = await original<typeof import('@main/games')>();
  Object.assign(registry.GAME_PARTS, { longest: (await import('./longest')).parts });
  return registry;
});
vi.mock('@renderer/games', async () => {
  const { ui } = await import('./longest');
  return { gameUi: (game: string) => ({ longest: ui })[game] };
});

const LONGEST = 'longest' as GameId;
const A_BOTS_PAUSE = 5000;

function rulesWith(rounds: number) {
  return { ...presetRules(LONGEST), options: { rounds } } as HouseRules;
}

function sayWord(player: TestClient, word: string) {
  return player.act({ type: 'move', seat: 0, turn: player.view.table.match!.turn, move: { word } });
}

async function startGame(options: Parameters<typeof startTestHost>[0] = {}) {
  const host = await startTestHost({ clock: new FakeClock(), ...options });
  onTestFinished(host.stop);
  const ann = await TestClient.join(host.port, { token: host.hostToken, name: 'Ann' });
  await ann.must({ type: 'choose-game', game: LONGEST });
  expect(await ann.act({ type: 'set-rules', rules: rulesWith(6) })).toMatchObject({ ok: false });
  await ann.must({ type: 'set-rules', rules: rulesWith(2) });
  await ann.must({ type: 'add-bot', level: 'easy' });
  await ann.must({ type: 'start' });
  return { host, ann };
}

test('a third game is played with a bot, saved, resumed, and filed in the score book', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'wordtable-third-game-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const clock = new FakeClock();
  const first = await startGame({ dataDir, clock });
  await sayWord(first.ann, 'elephant');
  expect(await sayWord(first.ann, 'again')).toMatchObject({ why: { code: 'longest.wait' } });
  clock.advance(A_BOTS_PAUSE);
  const { id } = first.host.view();
  await first.host.close({ save: true });

  const host = await startTestHost({ dataDir, clock, table: { resume: id } });
  onTestFinished(host.stop);
  const ann = await TestClient.join(host.port, { token: first.ann.token });
  expect(ann.view.game).toEqual({ game: 'longest', words: ['elephant', 'robot'] });
  await ann.must({ type: 'resume' });
  await sayWord(ann, 'cat');
  clock.advance(A_BOTS_PAUSE);
  await ann.until(({ table }) => table.phase === 'over');
  await host.close({ save: true });

  const database = testDatabase(dataDir);
  const records = savedGameIds(database).map((each) => valueOf(readGame(database, each)));
  expect(records).toMatchObject([
    { rules: rulesWith(2), sheet: { totals: [11, 10], leaders: [0] } },
  ]);
  const { sheet, turns } = records[0]!;
  expect(sheet.rows.map(({ heading }) => say(heading!))).toEqual(['Go 1', 'Go 2']);
  expect(turns.map(({ played }) => played?.word)).toEqual(['elephant', 'robot', 'cat', 'robot']);
});

test('the page draws a third game with its own board', async () => {
  const { ann } = await startGame();
  await sayWord(ann, 'elephant');
  const pinia = createPinia();
  vi.spyOn(useTable(pinia), 'view', 'get').mockReturnValue(ann.view);
  expect(await renderToString(createSSRApp(TableScreen).use(pinia))).toBe('<p>elephant</p>');
});

test('only the games’ folders, the registries and the frozen formats name a game', () => {
  const ids = new RegExp(GAME_IDS.filter((id) => id !== LONGEST).join('|'));
  const mayName = new RegExp(
    `^(src/(shared|main|renderer)|scripts)/games/(index\\.ts|(${ids.source})/)|^src/main/storage/record-format\\.ts$`,
  );
  const naming = ['src', 'scripts']
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => join(root, file)),
    )
    .filter((file) => /\.(ts|js|vue|css|html)$/.test(file) && ids.test(readFileSync(file, 'utf8')))
    .map((file) => file.replaceAll(sep, '/'));
  expect(naming).toContain('src/shared/games/index.ts');
  expect(naming.filter((file) => !mayName.test(file))).toEqual([]);
});
