import { desktop } from './desktop';
import { useTable } from './table';

/** Opens the table in a second window, for a TV or a projector. */
export function openTableView(): void {
  const { hosting, view } = useTable();
  // The whole room can read its link, so the token in it can only watch.
  const token = view?.you.host?.screenToken;
  if (!token) return;
  if (desktop && hosting) void desktop.openTableView(token);
  else window.open(`/#screen=${token}`, '_blank', 'noopener');
}
