import type { PEOPLE_CALLS } from '@shared/api/people';
import { succeed } from '@shared/outcome';
import { peopleOf } from '@main/library/devices';
import { mergePeople } from '@main/storage/people';
import type { ApiContext, Handlers } from './handlers';

export function peopleHandlers({
  database,
  peopleChanged,
}: ApiContext): Handlers<typeof PEOPLE_CALLS> {
  return {
    'my-people': (_args, caller) => database.read(() => succeed(peopleOf(database, caller))),
    'merge-pupil'({ pupilId, personId }) {
      const merged = mergePeople(database, personId, pupilId);
      if (!merged.ok) return merged;
      peopleChanged();
      return succeed(undefined);
    },
  };
}
