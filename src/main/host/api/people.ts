import type { PEOPLE_CALLS } from '@shared/api/people';
import { succeed } from '@shared/outcome';
import { peopleOf } from '@main/library/devices';
import { addPractiser, practisers } from '@main/library/family';
import { mergePeople } from '@main/storage/people';
import type { ApiContext, Handlers } from './handlers';

export function peopleHandlers({
  database,
  lexicon,
  peopleChanged,
}: ApiContext): Handlers<typeof PEOPLE_CALLS> {
  return {
    'my-people': (_args, caller) => database.read(() => succeed(peopleOf(database, caller))),
    practisers: () => database.read(() => succeed(practisers({ database, lexicon }))),
    'add-practiser': ({ name }) => database.write(() => addPractiser({ database, lexicon }, name)),
    'merge-pupil'({ pupilId, personId }) {
      const merged = mergePeople(database, personId, pupilId);
      if (!merged.ok) return merged;
      peopleChanged();
      return succeed(undefined);
    },
  };
}
