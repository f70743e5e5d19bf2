import type { PEOPLE_CALLS } from '@shared/api/people';
import type { ApiContext, Handlers } from './handlers';

export function peopleHandlers(_context: ApiContext): Handlers<typeof PEOPLE_CALLS> {
  return {};
}
