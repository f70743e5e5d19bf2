import { spawn, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { discardGame, savedGames } from '@main/host/saved-games';
import { savedTable } from '@main/table/saved';
import { range } from '@shared/lists';
import { bindSecret } from '@shared/protocol/bound-secrets';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { startTestHost } from '../../support/host';
import { HostClient } from '../../support/host-client';
import { skipWithout, UNIX } from '../../support/needs';
import { whyOf } from '../../support/outcomes';
import { LOOPBACK_FLAGS } from '../../support/processes';
import { RoomClient } from '../../support/room-client';
import { seedingFlags } from '../../support/seeding';
import { end, readHostLink, WORDTABLE } from '../../support/served';

const [node, cli] = WORDTABLE as [string, string];

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-serve-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function run(args: string[], env = process.env) {
  const child = spawn(node, [...seedingFlags(), cli, ...args, ...LOOPBACK_FLAGS], { env });
  onTestFinished(() => end(child));
  return { child, ...(await readHostLink(child)) };
}

async function tableIdOf({ port }: { port: number }) {
  return (await (await TestClient.connect(port)).message('greeting')).tableId;
}

async function gameInPlay(dataDir: string) {
  const served = await run(['serve', '--port', '0', '--data-dir', dataDir]);
  const ana = await TestClient.join(served.port, { token: served.hostToken, name: 'Ana' });
  const ben = await TestClient.join(served.port, { name: 'Ben' });
  await ana.must({ type: 'start' });
  await ben.until((view) => view.game);
  return { ...served, ben };
}

describe('wordtable serve --class', () => {
  it('resumes after SIGKILL at the same links, and with --new keeps only the class', async () => {
    const serveClass = ['serve', '--class', '--data-dir', newFolder()];
    const first = await run([...serveClass, '--port', '0']);
    const teacher = await RoomClient.enter(first.port, first.hostToken);
    await teacher.must({ type: 'new-class', name: 'Oak', names: ['Ana', 'Ben'] });
    const ana = await RoomClient.pupil(first.port, 'Ana');
    await teacher.must({ type: 'start-tables' });
    const { view } = await ana.sitDown();
    await end(first.child);

    const second = await run(serveClass);
    expect(second.hostUrl).toBe(first.hostUrl);
    expect(second.output()).toMatch(/“Oak” is back, paused.*#screen=/s);
    const back = await (await RoomClient.enter(second.port, ana.token)).sitDown();
    expect(back.view.you.seats).toEqual(view.you.seats);
    await end(second.child, 'SIGINT');

    const third = await run([...serveClass, '--new', '--port', '0']);
    const afresh = await (await RoomClient.enter(third.port, third.hostToken)).as('teacher');
    expect(afresh).toMatchObject({ classId: null, classes: [{ name: 'Oak', pupils: 2 }] });
  });
});

describe('wordtable serve', () => {
  it('prints both addresses, with its name as plain text, and serves the page', async () => {
    const name = 'Class\u001b[2J 4';
    const { port, output, secret } = await run([
      'serve',
      '--name',
      name,
      '--port',
      '0',
      '--data-dir',
      newFolder(),
    ]);
    expect(output()).toContain('“Class[2J 4” is open');
    expect(output()).toContain(`Guests open: http://127.0.0.1:${port}/#code=${secret()}\n`);
    expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toContain('<title>Wordtable');
  });

  it.each(['SIGKILL', 'SIGINT'] as const)(
    'resumes after %s, paused, at the same link',
    async (signal) => {
      const dataDir = newFolder();
      const first = await gameInPlay(dataDir);
      await end(first.child, signal);

      const second = await run(['serve', '--data-dir', dataDir]);
      expect(second.hostUrl).toBe(first.hostUrl);
      const { view } = await TestClient.join(second.port, { token: first.ben.token });
      expect([view.table.match?.pause?.cause, view.game]).toEqual([
        'restored',
        first.ben.view.game,
      ]);
    },
  );

  it.for(['SIGKILL', 'SIGINT'] as const)(
    'carries on after %s with a lesson that was opened from Home',
    async (signal) => {
      const dataDir = newFolder();
      const serve = (...flags: string[]) =>
        run(['serve', '--port', '0', '--data-dir', dataDir, ...flags]);
      const first = await gameInPlay(dataDir);
      const window = await HostClient.enter(first.port, first.hostToken);
      const room = await window.call({ type: 'host-class', resume: null });
      const teacher = await RoomClient.enter(first.port, first.hostToken);
      await teacher.must({ type: 'new-class', name: 'Oak', names: ['Ana', 'Ben'] });
      await end(first.child, signal);

      const second = await serve();
      expect(await tableIdOf(second)).toBe(room.tableId);
      await end(second.child, signal);

      // A lesson that `--class` opened waits for `--class`.
      await end((await serve('--class')).child, signal);
      expect(await tableIdOf(await serve())).toBe(first.ben.view.table.id);
    },
  );

  it('carries on with a game alone, unless the host had gone Home', async () => {
    const serve = ['serve', '--port', '0', '--data-dir', newFolder()];
    const first = await run(serve);
    const window = await HostClient.enter(first.port, first.hostToken);
    const { path, tableId } = await window.call({
      type: 'host-table',
      tableName: 'A',
      mode: 'solo',
    });
    const ana = await new TestClient(first.port, {}, path).join({
      token: first.hostToken,
      name: 'Ana',
    });
    await ana.must({ type: 'add-bot', level: 'easy' });
    await ana.must({ type: 'start' });
    await end(first.child, 'SIGINT');

    const second = await run(serve);
    const back = await HostClient.enter(second.port, second.hostToken);
    expect(back.host.open).toMatchObject({ tableId, mode: 'solo' });
    await back.call({ type: 'stop-hosting', save: true });
    await end(second.child);
    expect(await tableIdOf(await run(serve))).not.toBe(tableId);
  });

  it('prints an invitation for its own key, and another when a removal changes it', async () => {
    const { port, hostToken, secret } = await run([
      'serve',
      '--port',
      '0',
      '--data-dir',
      newFolder(),
    ]);
    const { hostId } = await (await TestClient.connect(port)).message('greeting');
    const first = secret()!;
    expect(first).toMatch(new RegExp(`^${hostId.slice(0, 16)}\\.[\\w-]{22}$`));

    const ana = await TestClient.join(port, { token: hostToken });
    const ben = await TestClient.join(port, { name: 'Ben', code: first });
    await ana.must({ type: 'remove-player', seatId: ben.view.table.seats[0]!.seatId });
    await expect.poll(secret).not.toBe(first);
    await expect(TestClient.join(port, { name: 'Cy', code: first })).rejects.toThrow();
    await TestClient.join(port, { name: 'Cy', code: secret() });
  });

  it('opens a new table beside a running one, and with --new beside a saved one', async () => {
    const dataDir = newFolder();
    const serve = (...flags: string[]) =>
      run(['serve', '--port', '0', '--data-dir', dataDir, ...flags]);
    const first = await gameInPlay(dataDir);
    const { id } = first.ben.view.table;
    expect(await tableIdOf(await serve())).not.toBe(id);
    await end(first.child);
    expect(await tableIdOf(await serve('--new'))).not.toBe(id);
    expect(await tableIdOf(await serve())).toBe(id);
  });

  it('says what the host opens next, prints a new link, and saves whatever is open', async (t) => {
    skipWithout(t, UNIX);
    const dataDir = newFolder();
    const { child, port, hostToken, output, secret } = await run([
      'serve',
      '--port',
      '0',
      '--data-dir',
      dataDir,
    ]);
    const window = await HostClient.enter(port, hostToken);
    await window.call({ type: 'host-table', tableName: 'Garden', mode: 'lan' });
    const token = await window.call({ type: 'replace-token' });
    const ana = await TestClient.join(port, { token, name: 'Ana' });
    await TestClient.join(port, { name: 'Ben' });
    await ana.must({ type: 'start' });
    await end(child, 'SIGINT');

    await expect.poll(output).toContain('The game is saved.');
    expect(output()).toContain(
      `The table “Garden” is open. Guests open: http://127.0.0.1:${port}/#code=${secret()}\n`,
    );
    expect(output()).toContain(`#host=${bindSecret(window.host.hostId, token)}\n`);
    expect(savedGames(testDatabase(dataDir)).games).toMatchObject([{ tableName: 'Garden' }]);
  });

  it('holds its game against any other process, until it is killed', async () => {
    const dataDir = newFolder();
    const { child, ben } = await gameInPlay(dataDir);
    const { id } = ben.view.table;
    const database = testDatabase(dataDir);
    const resume = () => startTestHost({ dataDir, table: { resume: id } });
    await expect(resume()).rejects.toHaveProperty('cause.code', 'storage.tableLocked');
    expect(whyOf(discardGame(database, id)).code).toBe('storage.tableLocked');
    expect(savedGames(database).games).toEqual([]);

    await end(child, 'SIGKILL');
    const host = await resume();
    onTestFinished(host.stop);
    expect((await TestClient.join(host.port, { token: ben.token })).view.game).toEqual(
      ben.view.game,
    );

    // Looking at a lock in the process that holds it must not let go of it.
    expect(savedGames(database).games).toEqual([]);
    const beside = await run(['serve', '--port', '0', '--data-dir', dataDir]);
    expect(await tableIdOf(beside)).not.toBe(id);
  });

  it('shares a folder with another host, and neither loses a change', async () => {
    const dataDir = newFolder();
    const served = await gameInPlay(dataDir);
    const host = await startTestHost({ dataDir });
    onTestFinished(host.stop);
    const names = [served, host].map(async ({ port, hostToken }, at) => {
      const owner = await TestClient.join(port, { token: hostToken, name: 'Ana' });
      const { id, seats } = owner.view.table;
      for (const n of range(15)) {
        await owner.must({ type: 'rename-seat', seatId: seats[0]!.seatId, name: `Ana ${at} ${n}` });
      }
      return savedTable(host.database, id)!.state.seats[0]!.name;
    });
    expect(await Promise.all(names)).toEqual(['Ana 0 14', 'Ana 1 14']);
  });

  it('is what runs with no command, and then opens the host’s link', async (context) => {
    skipWithout(context, UNIX);
    const folder = newFolder();
    const opened = join(folder, 'opened');
    for (const opener of ['xdg-open', 'open'].map((name) => join(folder, name))) {
      writeFileSync(
        opener,
        `#!/bin/sh\necho "$1" > "${opened}.part" && mv "${opened}.part" "${opened}"\n`,
      );
      chmodSync(opener, 0o755);
    }
    const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
    const { hostUrl } = await run(['--port', '0', '--data-dir', folder], env);
    await vi.waitUntil(() => existsSync(opened), { timeout: 60_000 });
    expect(readFileSync(opened, 'utf8')).toBe(`${hostUrl}\n`);
  });

  it('names the cause of a failure on stderr, and exits non-zero', async () => {
    const dataDir = newFolder();
    const { port } = await run(['serve', '--port', '0', '--data-dir', dataDir]);
    writeFileSync(join(dataDir, 'a-file'), '');
    const failures: [string[], RegExp][] = [
      [['serve', '--port', '70000'], /whole number from 0 to 65535/],
      [['serve', '--port', String(port), '--data-dir', dataDir], new RegExp(`${port}`)],
      [['serve', '--data-dir', join(dataDir, 'a-file')], /a-file/],
      [['sreve'], /unknown command/],
    ];
    for (const [args, reason] of failures) {
      const result = spawnSync(node, [cli, ...args, ...LOOPBACK_FLAGS], { encoding: 'utf8' });
      expect(result).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(reason),
      });
    }
  });
});
