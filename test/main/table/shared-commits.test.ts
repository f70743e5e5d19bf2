import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { FakeDisk } from '../../support/fake-disk';
import { cannotSave } from '../../support/outcomes';
import { wordSpielAt } from '../../support/positions';
import { Device, seated, TableRig } from '../../support/table-rig';

/** Ana is to play. */
function inGame(disk = new FakeDisk()) {
  const { rig, ana, ben } = seated(wordSpielAt('a', ['tzq', 'oqx']), 2, 'wordspiel', {}, disk);
  const playAt = ana.moving({ type: 'play', word: 'at' });
  return { rig, ana, ben, playAt, disk };
}

/** As the server delivers the messages of one turn of the event loop. */
async function together(disk: FakeDisk, arrive: () => void) {
  disk.database.shareCommit(arrive);
  await setImmediate();
}

/** A spectator whose hello waits for a commit. */
function arriving({ table, disk }: TableRig) {
  const connect: typeof table.connect = (peer) => {
    const session = table.connect(peer);
    return {
      ...session,
      receive: (sent) => disk.database.shareCommit(() => session.receive(sent)),
    };
  };
  return new Device({ connect }, { role: 'spectator', code: table.state.secret }, '10.0.0.3');
}

const resultOf = (device: Device, id: string) =>
  device.received.findLast((each) => each.type === 'result' && each.id === id);
const wordsLaid = (device: Device) => device.events.filter((type) => type === 'word-laid').length;

describe('changes that arrive together', () => {
  it('reach no device and no listener until they are committed', async () => {
    const { rig, ana, ben, playAt, disk } = inGame();
    const sent = () => [ana.received.length, ben.received.length];
    let changes = 0;
    rig.table.onChange(() => changes++);
    const before = sent();

    const watcher = arriving(rig);
    disk.database.shareCommit(() => {
      ana.act(playAt, 'move');
      ben.act({ type: 'history', before: 100 });
    });
    await Promise.resolve();
    expect([sent(), changes, watcher.received.length]).toEqual([before, 0, 1]);

    await setImmediate();
    expect(ana.received.slice(before[0])).toMatchObject([
      { type: 'patch' },
      { type: 'update' },
      { type: 'result', id: 'move', ok: true },
    ]);
    expect(watcher.received.map(({ type }) => type)).toEqual(['greeting', 'welcome', 'update']);
    expect([wordsLaid(ben), changes]).toEqual([1, 1]);
  });

  it('make one commit, even at several tables', async () => {
    const disk = new FakeDisk();
    const tables = [inGame(disk), inGame(disk), inGame(disk)];
    const { commits } = disk;
    for (const { ana, playAt } of tables) disk.database.shareCommit(() => ana.act(playAt));
    await setImmediate();
    expect(disk.commits).toBe(commits + 1);
    expect(tables.map(({ ben }) => wordsLaid(ben))).toEqual([1, 1, 1]);
  });

  it('are all undone and refused if the commit fails, and can be sent again', async () => {
    const disk = new FakeDisk();
    const tables = [inGame(disk), inGame(disk)];
    const before = tables.map(({ rig, ana }) => [rig.saved, ana.view.game, ana.match.log]);
    disk.isFull = true;
    await together(disk, () => {
      for (const { ana, ben, playAt } of tables) {
        ana.act(playAt, 'move');
        ben.act({ type: 'leave' }, 'leave');
      }
    });
    expect(tables.map(({ rig, ana }) => [rig.saved, ana.view.game, ana.match.log])).toEqual(before);

    disk.isFull = false;
    for (const { ana, ben, playAt } of tables) {
      expect(resultOf(ana, 'move')).toMatchObject({ why: cannotSave('storage.diskFull') });
      expect(resultOf(ben, 'leave')).toMatchObject({ why: { code: 'pausedBy.storage' } });
      expect(JSON.stringify(ben.received)).not.toContain('/home/ana');
      expect([wordsLaid(ben), ben.match.pause?.cause, ben.farewell]).toEqual([
        0,
        'storage',
        undefined,
      ]);

      ana.must({ type: 'resume' });
      expect([ana.act(playAt, 'move').ok, wordsLaid(ben)]).toEqual([true, 1]);
    }
  });

  it('send a newcomer away, with no token, if the commit fails', async () => {
    const { rig, disk } = inGame();
    disk.isFull = true;
    const newcomer = arriving(rig);
    await setImmediate();
    expect(newcomer.received).toMatchObject([
      { type: 'greeting' },
      { type: 'farewell', why: { code: 'dismissed.cannotSave' } },
    ]);
  });

  it('are not harmed by one that is refused', async () => {
    const { rig, ana, ben, playAt, disk } = inGame();
    await together(disk, () => {
      ana.act(playAt, 'move');
      ben.act({ type: 'end-game' }, 'end');
      ana.act({ type: 'pause' }, 'pause');
    });
    expect([resultOf(ana, 'move'), resultOf(ben, 'end'), resultOf(ana, 'pause')]).toMatchObject([
      { ok: true },
      { why: { code: 'refused.hostOnly' } },
      { ok: true },
    ]);
    rig.restart();
    expect([rig.host.match.openWord?.word, rig.host.match.pause?.cause]).toEqual(['at', 'host']);
  });

  it('leave a hand covered that is shown and covered again', async () => {
    const rig = new TableRig();
    rig.host.must({ type: 'sit', name: 'Ben' });
    rig.start(wordSpielAt('a', ['tzq', 'oqx']));
    await together(rig.disk, () => {
      rig.host.act({ type: 'show', seat: 0 });
      rig.host.act({ type: 'show', seat: null });
    });
    expect(rig.host.view).toMatchObject({ you: { showing: null }, game: { hand: [] } });
  });

  it('are answered before the farewell, if the table closes', () => {
    const { rig, ana, playAt, disk } = inGame();
    disk.database.shareCommit(() => ana.act(playAt, 'move'));
    rig.table.close({ save: true });
    expect(resultOf(ana, 'move')).toMatchObject({ ok: true });
    expect(ana.received.at(-1)).toMatchObject({ type: 'farewell', cause: 'suspended' });
  });
});
