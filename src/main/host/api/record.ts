import type { RECORD_CALLS } from '@shared/api/record';
import type { ApiContext, Handlers } from './handlers';

export function recordHandlers(_context: ApiContext): Handlers<typeof RECORD_CALLS> {
  return {};
}
