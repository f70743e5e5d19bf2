import { useEventListener } from '@vueuse/core';
import { type Ref, ref } from 'vue';
import { say, t } from '@shared/i18n';
import { useNotices } from '@renderer/ui/notices';
import { desktop } from './desktop';

/** A file's name is given without its ending. */
interface Exporting {
  /** While this is so, the caller has a `.printout` in the body, which is all that paper shows. */
  printing: Ref<boolean>;
  print(): Promise<void>;
  /** The desktop's alone: a browser makes a PDF from its print dialog. */
  savePdf(name: string): Promise<void>;
  saveCsv(name: string, text: string): Promise<void>;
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
    const sent = await desktop.library.print();
    if (!sent.ok) notify(say(sent.why));
    printing.value = false;
  }

  async function save(name: string, csv: string | null): Promise<void> {
    if (!desktop || saving) return;
    saving = true;
    try {
      printing.value = csv === null;
      if (printing.value) await layOut();
      const saved = await desktop.library.exportFile(name, csv);
      if (!saved.ok) notify(say(saved.why));
      else if (saved.value) notify(t('scorePad.saved', { file: saved.value }));
    } finally {
      saving = printing.value = false;
    }
  }

  async function saveCsv(name: string, text: string): Promise<void> {
    if (desktop) return save(name, text);
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'text/csv;charset=utf-8' }));
    link.download = `${name}.csv`;
    link.click();
  }

  return { printing, print, savePdf: (name) => save(name, null), saveCsv };
}
