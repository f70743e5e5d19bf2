import { expect, test } from 'vitest';
import { RoomRig } from '../../support/room-rig';

const [EASY, USUAL] = ['ready:uk:1:4', 'ready:uk:3:4'];

/** Ana and Ben are the Reds, with a list of their own. */
function withReds() {
  const rig = new RoomRig(['Ana', 'Ben', 'Cleo']);
  const reds = rig.view.pupils.slice(0, 2).map(({ id }) => id);
  const move = (pupilIds: string[], spellingGroup: string) =>
    rig.teacher.must({ type: 'set-spelling-group', pupilIds, spellingGroup });
  move(reds, 'Red');
  rig.teacher.must({ type: 'choose-list', listId: USUAL });
  rig.teacher.must({ type: 'choose-list', listId: EASY, spellingGroup: 'Red' });
  const lists = () => rig.view.spellingGroups.map(({ name, list }) => [name, list?.id]);
  return { rig, reds, move, lists };
}

test('a renamed group keeps its list, and a pupil who leaves it does not', () => {
  const { reds, move, lists } = withReds();
  move(reds, 'Wrens');
  move(reds.slice(1), 'Owls');
  expect(lists()).toEqual([
    ['Owls', undefined],
    ['Wrens', EASY],
  ]);
});

test('a class opens again with the lists that it last had', () => {
  const { rig, lists } = withReds();
  const classId = rig.view.classId!;
  rig.teacher.must({ type: 'new-class', name: 'Elm', names: ['Dev'] });
  rig.teacher.must({ type: 'choose-list', listId: 'ready:us:6:1' });
  rig.teacher.must({ type: 'choose-class', classId });
  expect(rig.view.list?.id).toBe(USUAL);
  expect(lists()).toEqual([['Red', EASY]]);
});
