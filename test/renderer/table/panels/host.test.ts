import { leavingFor } from '@renderer/table/host/leaving';
import { returners, takersOf } from '@renderer/table/host/takers';
import { expect, it } from 'vitest';
import { spellitonyAt } from '../../../support/positions';
import { seated } from '../../../support/table-rig';

const playing = () => seated(spellitonyAt('quiz', ['ab', 'cd', 'ef']), 3, 'spellitony');

it('offers a seat to every other device, those that watch first', () => {
  const { rig, ana } = playing();
  rig.join('Ben’s tablet');
  const labels = takersOf(ana.view.table.seats[1]!, ana.view).map(({ label }) => label);
  expect(labels).toEqual([
    'Hand to Ben’s tablet, who is watching',
    'Hand to this device',
    'Hand to Cleo’s device',
  ]);
});

it('saves a hosted game on leaving, but not a tutorial or a finished one', () => {
  const { ana } = playing();
  expect(leavingFor(ana.view, 'lan')).toMatchObject({ label: 'Save and quit', save: true });
  expect(leavingFor(ana.view, 'tutorial')).toMatchObject({ save: false, warning: null });
  ana.must({ type: 'end-game' });
  expect(leavingFor(ana.view, 'lan')).toMatchObject({ label: 'Close the table', save: false });
});

it('asks before a player leaves a game, and lets a spectator go', () => {
  const { rig, ben } = playing();
  expect(leavingFor(ben.view, null).warning).toContain('your seat is kept');
  expect(leavingFor(rig.join('Latecomer').view, null).warning).toBeNull();
});

it('asks before a host in a browser leaves, in a game or not', () => {
  const { ana } = playing();
  expect(leavingFor(ana.view, null).warning).toContain('Back to hosting');
  ana.must({ type: 'end-game' });
  ana.must({ type: 'to-lobby' });
  expect(leavingFor(ana.view, null).warning).toContain('Back to hosting');
  expect(leavingFor(ana.view, 'lan').warning).toBe('Everyone here will have to leave.');
});

it('takes a watcher for a player come back only while that player is away or has a bot', () => {
  const { rig, ana, ben } = playing();
  const again = rig.join('ben');
  rig.join('Latecomer');
  expect(returners(ana.view)).toEqual([]);
  ben.session.end();
  const found = [{ seat: { name: 'Ben' }, memberId: again.view.you.memberId }];
  expect(returners(ana.view)).toMatchObject(found);
  ana.must({ type: 'set-bot', seatId: ana.view.table.seats[1]!.seatId, level: 'easy' });
  expect(returners(ana.view)).toMatchObject(found);
});
