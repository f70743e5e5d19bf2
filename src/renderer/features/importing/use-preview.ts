import { onUnmounted, ref, type Ref, shallowRef, watch } from 'vue';
import type { Message } from '@shared/i18n';
import { type Choices, MAX_IMPORT_BYTES } from '@shared/library/import';
import { type Outcome, refuse } from '@shared/outcome';
import { call } from '@renderer/connection/api';
import { sendFile } from '@renderer/connection/files';

export interface Reading<Preview> {
  /** Setting these reads the file again. */
  choices: Ref<Choices>;
  /** The last that was made. It stays while the next is on its way, or if that is refused. */
  preview: Ref<Preview | null>;
  refusal: Ref<Message | null>;
  isReading: Ref<boolean>;
  readAgain(): void;
  /** Waits until the preview is of all that has been chosen, and gives the file's id on the host. */
  settled(): Promise<string>;
}

/** Has the host read a file, and lets go of it when it changes or the component goes. */
export function usePreview<Preview>(
  file: Readonly<Ref<Blob | null>>,
  ask: (fileId: string, choices: Choices) => Promise<Outcome<Preview>>,
): Reading<Preview> {
  const choices = shallowRef<Choices>({});
  const preview: Ref<Preview | null> = shallowRef(null);
  const refusal = shallowRef<Message | null>(null);
  const isReading = ref(false);

  /** A file is sent once, however often the choices change. */
  let upload: { sent: Promise<Outcome<string>>; stop: AbortController } | null = null;
  let fileId = '';
  let isStale = false;
  let reading = Promise.resolve();

  function letGo(): void {
    upload?.stop.abort();
    void upload?.sent.then((sent) => {
      if (sent.ok) void call({ type: 'cancel-list', fileId: sent.value });
    });
    upload = null;
  }

  async function read(content: Blob): Promise<Outcome<Preview>> {
    if (content.size > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
    const stop = new AbortController();
    upload ??= { sent: sendFile('send-list-piece', content, stop.signal), stop };
    const sent = await upload.sent;
    if (!sent.ok) return sent;
    fileId = sent.value;
    return ask(fileId, choices.value);
  }

  /** One read at a time, so that what the host would save is what was last shown. */
  async function catchUp(): Promise<void> {
    isReading.value = true;
    let outcome: Outcome<Preview> | null = null;
    while (isStale) {
      isStale = false;
      outcome = file.value && (await read(file.value));
    }
    refusal.value = outcome?.ok === false ? outcome.why : null;
    if (outcome?.ok) preview.value = outcome.value;
    else if (Object.keys(choices.value).length === 0) preview.value = null;
    isReading.value = false;
  }

  function readAgain(): void {
    isStale = true;
    if (!isReading.value) reading = catchUp();
  }

  function startAfresh(): void {
    letGo();
    choices.value = {};
  }

  watch(choices, readAgain, { flush: 'sync', immediate: true });
  watch(file, startAfresh, { flush: 'sync' });
  onUnmounted(() => {
    isStale = false;
    letGo();
  });
  return {
    choices,
    preview,
    refusal,
    isReading,
    readAgain,
    settled: () => reading.then(() => fileId),
  };
}
