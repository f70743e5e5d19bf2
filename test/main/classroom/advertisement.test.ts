import { expect, it } from 'vitest';
import { recordsFor, sightingsIn } from '@main/net/records';
import { range } from '@shared/lists';
import { RoomRig } from '../../support/room-rig';

it('advertises a room with the number of its pupils, and no name', () => {
  const rig = new RoomRig([]);
  for (const index of range(28)) rig.join(`Pupil ${index}`);
  const answers = recordsFor(rig.room.summary(), '192.0.2.1', 47800);

  expect(sightingsIn({ answers, additionals: [] }, '192.0.2.1')).toMatchObject([
    { summary: { name: 'Wordtable', room: true, seats: 28 } },
  ]);
  expect(answers.find(({ type }) => type === 'TXT')!.data.toString()).toContain('seats=28');
});
