import { leavingFor } from '@renderer/table/host/leaving';
import { takersOf } from '@renderer/table/host/takers';
import { watcherName } from '@renderer/table/seats';
import { t } from '@shared/i18n';
import { expect, it } from 'vitest';
import { spellitonyAt } from '../../../support/positions';
import { seated, TableRig } from '../../../support/table-rig';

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

it('asks before closing a finished table only if another device is at it', () => {
  const rig = new TableRig();
  const ana = rig.host;
  ana.must({ type: 'add-bot', level: 'easy' });
  ana.must({ type: 'start' });
  ana.must({ type: 'end-game' });
  expect(leavingFor(ana.view, 'lan').warning).toBeNull();
  rig.join('Ben');
  expect(leavingFor(ana.view, 'lan').warning).not.toBeNull();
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

it('leaves each device to name a watcher who gave no name', () => {
  const { rig, ana } = playing();
  rig.join({ role: 'spectator' });
  expect(ana.view.table.spectators).toMatchObject([{ name: '', isHost: false }]);
  expect(ana.view.table.spectators.map(watcherName)).toEqual([t('arrival.guest')]);
});
