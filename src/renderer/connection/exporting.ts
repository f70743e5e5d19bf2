import { useEventListener } from '@vueuse/core';
import { type Ref, ref } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { useNotices } from '@renderer/ui/notices';
import { desktop } from './desktop';
import { saveFile } from './files';

/** A file's name is given without its ending. */
interface Exporting {
  /** While this is so, the caller has a `.printout` in the body, which is all that paper shows. */
  printing: Ref<boolean>;
  print(): Promise<void>;
  /** The desktop's alone: a browser makes a PDF from its print dialog. */
  savePdf(name: string): Promise<void>;
  saveCsv(name: string, text: string): Promise<void>;
}

/** Says what became of a file, unless the user thought again or the browser says so itself. */
export function reportSaved(saved: Outcome<string | null>): void {
  const { notify } = useNotices();
  if (!saved.ok) notify(say(saved.why));
  else if (saved.value) notify(t('scorePad.saved', { file: saved.value }));
}

/** Ways to keep something on paper or in a file. `layOut` settles once the printout is ready. */
export function useExporting(layOut: () => Promise<void>): Exporting {
  const { notify } = useNotices();
  const printing = ref(false);
  let saving = false;

  // A browser's print dialog may still be open when `print()` returns.
  if (!desktop) useEventListener('afterprint', () => (printing.value = false));

  async function print(): Promise<void> {
    printing.value = true;
    await layOut();
    if (!desktop) return window.print();
    const sent = await desktop.print();
    if (!sent.ok) notify(say(sent.why));
    printing.value = false;
  }

  async function savePdf(name: string): Promise<void> {
    if (!desktop || saving) return;
    saving = printing.value = true;
    try {
      await layOut();
      reportSaved(await desktop.saveFile(`${name}.pdf`, null));
    } finally {
      saving = printing.value = false;
    }
  }

  async function saveCsv(name: string, text: string): Promise<void> {
    if (saving) return;
    saving = true;
    reportSaved(await saveFile(`${name}.csv`, text).finally(() => (saving = false)));
  }

  return { printing, print, savePdf, saveCsv };
}
