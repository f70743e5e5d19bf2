import { RoomRig } from './room-rig';

/** Neither the names nor the words are the protocol's, so a search for one finds only leaks. */
export const LISTS = {
  Robins: ['bus', 'cup', 'fan', 'hen', 'jam', 'mud', 'pig', 'sun'],
  Wrens: ['bridge', 'castle', 'friend', 'garden', 'island', 'kitten', 'monkey', 'pencil'],
  Hawks: 'calendar difficult exercise february knowledge medicine necessary peculiar'.split(' '),
};

export const GROUPS = ['Robins', 'Wrens', 'Hawks'] as const;

/** Ann and Dev are Robins, Ben is a Hawk, and Cy has the class's list. Eve, a Hawk, has not come. */
export function groupedClass() {
  const rig = new RoomRig();
  const spellingGroups = { Ann: 'Robins', Ben: 'Hawks', Dev: 'ROBINS ', Eve: 'hawks' };
  const names = ['Ann', 'Ben', 'Cy', 'Dev', 'Eve'];
  rig.teacher.must({ type: 'new-class', name: 'Oak', names, spellingGroups });
  rig.chooseList(LISTS.Wrens);
  rig.chooseList(LISTS.Robins, 'robins');
  rig.chooseList(LISTS.Hawks, 'Hawks');
  const [ann, ben, cy, dev] = [rig.join('Ann'), rig.join('Ben'), rig.join('Cy'), rig.join('Dev')];
  return { rig, ann, ben, cy, dev };
}
