import { refuse, succeed, type Outcome } from '@shared/outcome';
import { LIST_PIECE_BYTES } from '@shared/library/word-import';
import type { Importer } from '@renderer/features/library/word-lists/word-lists';
import type { useRoom } from '@renderer/connection/room';

/** Imports one file over the teacher's socket. It is sent once, however often the column changes. */
export function roomImporter(ask: ReturnType<typeof useRoom>['ask']): Importer {
  const fileId = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let sending: Promise<Outcome> | undefined;
  let progress = 0;
  let cancelled = false;

  async function send(bytes: Uint8Array): Promise<Outcome> {
    // An empty file goes too, so that the importer can say what is wrong with it.
    for (let offset = 0; offset < (bytes.length || 1) && !cancelled; offset += LIST_PIECE_BYTES) {
      const piece = bytes.subarray(offset, offset + LIST_PIECE_BYTES);
      const base64 = btoa(String.fromCharCode(...piece));
      const sent = await ask({ type: 'send-list-piece', fileId, offset, base64 });
      if (!sent.ok) return sent;
      progress = offset / (bytes.length || 1);
    }
    return cancelled ? refuse('importing.stopped') : succeed(undefined);
  }

  return {
    async previewImport(bytes, column, language) {
      const sent = await (sending ??= send(bytes));
      return sent.ok ? ask({ type: 'preview-list', fileId, column, language }) : sent;
    },
    importProgress: async () => progress,
    finishImport: ({ name }) => ask({ type: 'save-list', fileId, name }),
    cancelImport: async () => void (cancelled = true),
  };
}
