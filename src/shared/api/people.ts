import type { HomePractiser, OwnPerson } from '@shared/library/people';
import { call, id, name } from './call';

/** Who is who: devices, and the people that they may act for. */
export const PEOPLE_CALLS = {
  /** Those whom the caller may act for, the latest first. For the host, the family's table. */
  'my-people': call<OwnPerson[]>()('guest', {}),
  /** The family, with those who have practised spellings first. */
  practisers: call<HomePractiser[]>()('host', {}),
  /** Whoever of the family goes by this name. If nobody does, they join it. */
  'add-practiser': call<HomePractiser>()('host', { name }),
  /** Says that a pupil is somebody from the family's table. The register keeps its name for them. */
  'merge-pupil': call()('host', { pupilId: id, personId: id }),
};
