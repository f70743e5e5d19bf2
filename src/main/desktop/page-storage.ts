import { session } from 'electron';
import { z } from 'zod';
import { succeed } from '@shared/outcome';
import type { DesktopBridge } from '@shared/protocol/bridge';
import type { Database } from '@main/storage/database';
import { readSettings, updateSettings } from '@main/storage/settings';
import type { Handlers } from './ipc';

// Keeps names out of Chromium's files. The page's side is `ui/typed-names.ts`.

type Calls = Pick<
  DesktopBridge,
  'typedNames' | 'keepTypedNames' | 'wipeStorage' | 'dropStorageCopy'
>;

const typedNamesSchema = z.object({
  name: z.string().optional(),
  tickets: z.array(z.looseObject({ names: z.array(z.string()) })).optional(),
});

export function pageStorageHandlers(database: Database): Handlers<Calls> {
  return {
    typedNames: { args: z.tuple([]), run: () => readSettings(database).typedNames ?? {} },
    keepTypedNames: {
      args: z.tuple([typedNamesSchema]),
      run: (change) =>
        updateSettings(database, {
          typedNames: { ...readSettings(database).typedNames, ...change },
        }),
    },
    wipeStorage: {
      args: z.tuple([z.record(z.string(), z.string())]),
      async run(items) {
        // A copy is there already if a kill came before the page could put it back.
        const storageCopy = { ...readSettings(database).storageCopy, ...items };
        if (Object.keys(storageCopy).length === 0) return succeed(storageCopy);
        const saved = updateSettings(database, { storageCopy });
        if (!saved.ok) return saved;
        // Only when it is cleared for every origin does Chromium write its files anew.
        await session.defaultSession.clearStorageData({ storages: ['localstorage'] });
        return succeed(storageCopy);
      },
    },
    dropStorageCopy: {
      args: z.tuple([]),
      run() {
        if (readSettings(database).storageCopy)
          updateSettings(database, { storageCopy: undefined });
      },
    },
  };
}
