import { useHostLink } from './host-link';
import { type Caller, callsOver } from './requests';
import { useSession } from './session';

/** Asks the computer whose host this window is, and never another: a desktop's own database. */
export const callOwn: Caller = (action) => useHostLink().call(action);

/** Asks whoever hosts the table or the class that this window is at. */
const callHere: Caller = callsOver(() => useSession().currentLink());

/** Asks over the host's link if this window has one, and else over its table's or its room's. */
export const call: Caller = (action) => (useHostLink().isHeld ? callOwn : callHere)(action);

/** Whether `call` has lost its host, and is waiting to have it back. */
export function isReconnecting(): boolean {
  const hostLink = useHostLink();
  if (hostLink.isHeld) return !hostLink.isConnected;
  return !['connected', 'closed'].includes(useSession().connection);
}
