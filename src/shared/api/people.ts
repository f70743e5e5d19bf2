import type { OwnPerson } from '@shared/library/people';
import { call, id } from './call';

/** Who is who: devices, and the people that they may act for. */
export const PEOPLE_CALLS = {
  /** Those whom the caller may act for, the latest first. For the host, the family's table. */
  'my-people': call<OwnPerson[]>()('guest', {}),
  /** Says that a pupil is somebody from the family's table. The register keeps its name for them. */
  'merge-pupil': call()('host', { pupilId: id, personId: id }),
};
