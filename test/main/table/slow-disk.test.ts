import { describe, expect, it } from 'vitest';
import { wordSpielAt } from '../../support/positions';
import { TableRig } from '../../support/table-rig';

/** Ana is to play, at a table whose journal is flushed only when the test says so. */
async function inGame() {
  const rig = new TableRig();
  const first = rig.join('Ben');
  rig.start(wordSpielAt('a', ['tzq', 'oqx']));
  rig.host.must({ type: 'pause' });
  rig.flushesLater = true;
  rig.restart();
  const [ana, ben] = [rig.host, rig.join({ token: first.token })];
  ana.act({ type: 'resume' });
  await rig.flush();
  const playAt = ana.moving({ type: 'play', word: 'at' });
  return { rig, ana, ben, playAt, tableId: ana.last('greeting')!.tableId };
}

describe('a table that flushes in the background', () => {
  it('tells no device and no listener of a move until it is on disk', async () => {
    const { rig, ana, ben, playAt, tableId } = await inGame();
    const told = () => [ana.received.length, ben.received.length, rig.table.saved().log.length];
    let changes = 0;
    rig.table.onChange(() => changes++);
    const [before, view] = [told(), rig.table.savedView()];

    ana.act(playAt, 'move');
    const watcher = rig.join({ role: 'spectator', tableId });
    await Promise.resolve();
    expect([told(), changes, watcher.received]).toEqual([before, 0, []]);
    expect(rig.table.savedView()).toBe(view);

    await rig.flush();
    expect(ana.received.slice(before[0]).slice(0, 2)).toMatchObject([
      { type: 'update' },
      { type: 'result', id: 'move', ok: true },
    ]);
    expect(ben.events).toContain('word-laid');
    expect(changes).toBeGreaterThan(0);
  });

  it('lets changes that come during one flush share the next', async () => {
    const { rig, ana, playAt } = await inGame();
    const answered = () =>
      ana.received.flatMap((each) => (each.type === 'result' ? each.id : [])).slice(1);
    ana.act(playAt, 'first');
    await Promise.resolve();
    ana.act({ type: 'pause' }, 'second');
    ana.act({ type: 'resume' }, 'third');
    await rig.flush();
    expect(answered()).toEqual(['first']);
    await rig.flush();
    expect(answered()).toEqual(['first', 'second', 'third']);
  });

  it('is as it was after a failed flush, and takes the same request again', async () => {
    const { rig, ana, ben, playAt, tableId } = await inGame();
    const [game, log] = [ana.view.game, ana.match.log];
    ana.act(playAt, 'move');
    await Promise.resolve();
    const newcomer = rig.join({ role: 'spectator', tableId });
    rig.disk.isFull = true;
    await rig.flush();

    expect(ana.received).toContainEqual(expect.objectContaining({ id: 'move', ok: false }));
    expect([ana.view.game, ana.match.log, ana.match.pause?.cause]).toEqual([game, log, 'storage']);
    expect(ben.events).not.toContain('word-laid');
    expect(JSON.stringify(ben.received)).not.toContain('/home/ana');
    expect(newcomer.received.map(({ type }) => type).slice(0, 2)).toEqual(['greeting', 'farewell']);

    rig.disk.isFull = false;
    ana.act({ type: 'resume' });
    ana.act(playAt, 'move');
    await rig.flush();
    expect(ben.events.filter((type) => type === 'word-laid')).toHaveLength(1);
  });

  it('answers and says farewell as it closes, without waiting for a flush', async () => {
    const { rig, ana, playAt } = await inGame();
    ana.act(playAt, 'move');
    rig.table.close({ save: true });
    expect(ana.received).toContainEqual(expect.objectContaining({ id: 'move', ok: true }));
    expect(ana.farewell?.cause).toBe('suspended');
  });
});
