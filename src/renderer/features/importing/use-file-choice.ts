import { useDropZone, useFileDialog } from '@vueuse/core';
import { computed, type Ref } from 'vue';
import { t } from '@shared/i18n';
import { useNotices } from '@renderer/ui/notices';

export interface FileChoice {
  /** A file is being held over the page. */
  isOver: Readonly<Ref<boolean>>;
  openPicker(): void;
  /** Takes files that came some other way, as by a paste. */
  offer(files: Iterable<File> | null): void;
}

/** Takes one file, picked or dropped anywhere on the page, unless `isBusy`. */
export function useFileChoice(
  take: (file: File) => void,
  isBusy = (): boolean => false,
): FileChoice {
  const { notify } = useNotices();

  function offer(files: Iterable<File> | null): void {
    const [file, another] = files ?? [];
    if (!file || isBusy()) return;
    if (another) notify(t('library.oneFile', { name: file.name }));
    take(file);
  }

  const picker = useFileDialog({
    accept: '.txt,.csv,.tsv,.xlsx,.docx,.md,.dic',
    multiple: false,
    reset: true,
  });
  picker.onChange(offer);
  const { isOverDropZone } = useDropZone(document.body, offer);
  return {
    isOver: computed(() => isOverDropZone.value && !isBusy()),
    openPicker: () => picker.open(),
    offer,
  };
}
