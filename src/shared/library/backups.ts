import { type Message, message } from '@shared/i18n';

/** How much a data folder or a backup holds. */
export interface Contents {
  people: number;
  games: number;
  classes: number;
  lessons: number;
  lists: number;
  unfinished: number;
}

export interface RestorePlan {
  /** When the backup's last change was made. Null if it has none. */
  savedAt: string | null;
  holds: Contents;
  /** Null if there is nothing to replace. */
  replaces: Contents | null;
}

export function describePlan({ savedAt, holds, replaces }: RestorePlan): Message[] {
  const lines = [message('backups.holds', { contents: describeContents(holds) })];
  if (savedAt) lines.push(message('backups.savedAt', { at: Date.parse(savedAt) }));
  if (replaces) lines.push(message('backups.replaces', { contents: describeContents(replaces) }));
  return lines;
}

/** "3 people", "1 class", and so on, for whatever there is any of. */
export function describeContents(contents: Contents): Message[] {
  const kinds = (Object.keys(contents) as (keyof Contents)[]).filter((kind) => contents[kind] > 0);
  const counts = kinds.map((kind) => message(`backups.count.${kind}`, { count: contents[kind] }));
  return counts.length > 0 ? counts : [message('backups.nothing')];
}
