// The client printed in docs/protocol.md runs as it stands, in its own process, with nothing from src.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { GAME_IDS } from '@shared/games';
import { TestClient } from '../../support/client';
import { startTestHost } from '../../support/host';

const page = readFileSync(new URL('../../../docs/protocol.md', import.meta.url), 'utf8');
const [, source] = /```js\n(.*?)```/s.exec(page)!;

it.each(GAME_IDS)('the protocol page’s client plays %s to the end', async (game) => {
  const host = await startTestHost({ seed: 1 });
  onTestFinished(host.stop);
  const owner = await TestClient.join(host.localAddress, { token: host.hostToken });
  await owner.must({ type: 'choose-game', game });

  const runs = [];
  for (const name of ['Robin', 'Wren']) {
    // This spelling of loopback is sealed, as another computer's address is.
    const address = name === 'Wren' ? `[::ffff:127.0.0.1]:${host.port}` : host.localAddress;
    const args = [
      '--input-type=module',
      '--eval',
      source!,
      address,
      name,
      host.view().invite.code!,
    ];
    const run = promisify(execFile)(process.execPath, args);
    onTestFinished(() => void run.child.kill());
    runs.push(run);
    await owner.until(({ table }) => table.seats.length === runs.length);
  }
  await owner.must({ type: 'start' });

  const outputs = await Promise.all(runs);
  const { table } = await owner.until((view) => view.table.phase === 'over');
  const printed = { stdout: `${table.match!.sheet.totals.join(' ')}\n`, stderr: '' };
  expect(outputs).toEqual([printed, printed]);
  const events = owner.all('update').flatMap((update) => update.events);
  expect(events.some(({ type }) => type === 'word-laid' || type === 'word-made')).toBe(true);
});
