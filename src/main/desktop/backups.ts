import { basename, dirname } from 'node:path';
import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import { z } from 'zod';
import type { BackupBridge } from '@shared/library/backups';
import { succeed } from '@shared/outcome';
import { t } from '@main/host-locale';
import { listBackups } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { backUpTo, planRestore, restore } from '@main/storage/restore';
import type { Handlers } from './ipc';

const NOTHING = z.tuple([]);

const filters = (): FileFilter[] => [{ name: t('backups.fileType'), extensions: ['db'] }];

/** The page never names a path: only the system's dialogs do. */
export function backupHandlers(window: BrowserWindow, database: Database): Handlers<BackupBridge> {
  let chosen = '';
  return {
    lastBackup: {
      args: NOTHING,
      run: () => listBackups(dirname(database.path))[0]?.madeAt ?? null,
    },
    backUp: {
      args: NOTHING,
      async run() {
        const { canceled, filePath } = await dialog.showSaveDialog(window, {
          title: t('backups.backUp'),
          defaultPath: `Wordtable ${new Date().toLocaleDateString('sv')}.db`,
          filters: filters(),
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        if (canceled) return succeed(null);
        const saved = backUpTo(database, filePath);
        return saved.ok ? succeed(basename(filePath)) : saved;
      },
    },
    chooseBackup: {
      args: NOTHING,
      async run() {
        const { filePaths } = await dialog.showOpenDialog(window, {
          title: t('backups.restore'),
          filters: [...filters(), { name: '*', extensions: ['*'] }],
          properties: ['openFile'],
        });
        chosen = filePaths[0] ?? '';
        return chosen ? planRestore(database, chosen) : succeed(null);
      },
    },
    restoreBackup: {
      args: NOTHING,
      run: () => restore(database, chosen),
    },
  };
}
