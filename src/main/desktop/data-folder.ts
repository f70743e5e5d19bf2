import { app, dialog } from 'electron';
import { say as sayInEnglish } from '@shared/i18n';
import { chooseLocale, regionalTag } from '@shared/i18n/locales';
import { say, setHostLocale, t } from '@main/host-locale';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import type { Setup } from './launch';

/** Says why the folder cannot be opened, until it can be or the user quits. */
export async function openDataFolder({ dataDir, pageDir }: Setup): Promise<Database> {
  for (;;) {
    const opened = openDatabase(dataDir);
    if (opened.ok) return opened.value;
    console.error(sayInEnglish(opened.why));

    // The page cannot yet say what it reads.
    const wanted = app.getPreferredSystemLanguages();
    setHostLocale(pageDir, chooseLocale(wanted), regionalTag(chooseLocale(wanted), wanted));
    const { response } = await dialog.showMessageBox({
      type: 'error',
      title: 'Wordtable',
      message: t('desktop.cannotStart'),
      detail: say(opened.why),
      buttons: [t('backups.tryAgain'), t('desktop.quit.confirm')],
      defaultId: 0,
      cancelId: 1,
      noLink: true,
    });
    if (response === 1) return new Promise(() => app.exit(1));
  }
}
