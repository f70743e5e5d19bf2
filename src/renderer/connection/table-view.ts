import { useTable } from '../stores/table';
import { desktop } from './desktop';

/** Opens the table in a second window, for a TV or a projector. */
export function openTableView(): void {
  const { hosting, ticket } = useTable();
  if (desktop && hosting) void desktop.openTableView();
  else window.open(`/#screen=${ticket?.token}`, '_blank', 'noopener');
}
