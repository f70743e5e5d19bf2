import type { RestorePlan } from '@shared/library/backups';
import { call, id, name, once } from './call';
import { type OfferedFile, piece } from './files';

export const BACKUP_CALLS = {
  /** When the last automatic backup was made. */
  'last-backup': call<string | null>()('host', {}),
  /** Everything, in one file. */
  'back-up': call<OfferedFile>()('local', {}),
  'send-backup-piece': call()('local', piece),
  /** What restoring the file that was sent would do. `name` is the file's, for a refusal. */
  'plan-restore': call<RestorePlan>()('local', { fileId: id, name }),
  /** Gives the path of a backup of what it replaced, if anything. The host's token stays. */
  restore: once(call<string | null>()('local', { fileId: id, name })),
};
