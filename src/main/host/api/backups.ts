import fs from 'node:fs';
import { dirname } from 'node:path';
import type { BACKUP_CALLS } from '@shared/api/backups';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import { copyInto, listBackups, withDraft } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { onFile } from '@main/storage/database-file';
import { purge } from '@main/storage/deletions';
import { planRestore, restore } from '@main/storage/restore';
import { type Downloads, INTERRUPTED, Uploads } from './files';
import type { ApiContext, Handlers } from './handlers';

const MAX_BACKUP_BYTES = 2 ** 30;

/** The page never names a path: a backup comes and goes as bytes. */
export function backupHandlers(
  { database, restored }: ApiContext,
  downloads: Downloads,
): Handlers<typeof BACKUP_CALLS> {
  const dataDir = dirname(database.path);
  const uploads = new Uploads(MAX_BACKUP_BYTES, refuse('backups.tooBig'));

  function inDraft<Value>(work: (draft: string) => Outcome<Value>): Outcome<Value> {
    return onFile('storage.cannotSave', dataDir, () => withDraft(dataDir, work));
  }

  function withSentFile<Value>(
    { fileId, name }: { fileId: string; name: string },
    work: (database: Database, file: string) => Outcome<Value>,
  ): Outcome<Value> {
    const file = uploads.get(fileId);
    if (!file) return INTERRUPTED;
    return inDraft((draft) => {
      for (const piece of file.pieces) fs.appendFileSync(draft, piece);
      const outcome = work(database, draft);
      if (outcome.ok || outcome.why.values?.path !== draft) return outcome;
      // The host knows the file by the name that they chose.
      return refuseWith({ ...outcome.why, values: { ...outcome.why.values, path: name } });
    });
  }

  return {
    'last-backup': () => succeed(listBackups(dataDir)[0]?.madeAt ?? null),
    'back-up': () =>
      inDraft((draft) => {
        const copied = copyInto(database, draft);
        if (!copied.ok) return copied;
        const name = `Wordtable ${new Date().toLocaleDateString('sv')}.db`;
        return succeed(downloads.offer(name, fs.readFileSync(draft), 'local'));
      }),
    'send-backup-piece': (piece) => uploads.add(piece),
    'plan-restore': (sent) => withSentFile(sent, planRestore),
    restore(sent) {
      // First, since finishing a deletion clears away every draft.
      const purged = purge(database);
      if (!purged.ok) return purged;
      const outcome = withSentFile(sent, restore);
      if (!outcome.ok) return outcome;
      uploads.drop(sent.fileId);
      restored();
      return outcome;
    },
  };
}
