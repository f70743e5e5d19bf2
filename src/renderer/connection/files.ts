import type { OfferedFile } from '@shared/api';
import { PIECE_BYTES } from '@shared/api/host-socket';
import { LIST_PIECE_BYTES } from '@shared/library/import';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { call } from './api';
import { desktop } from './desktop';
import { useHostLink } from './host-link';
import { randomId } from './requests';

function base64Of(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

/** Sends a file to the host in pieces, and gives the id that it has there. */
export async function sendFile(
  type: 'send-list-piece' | 'send-backup-piece',
  file: Blob,
  signal?: AbortSignal,
): Promise<Outcome<string>> {
  const fileId = randomId();
  const length = useHostLink().isHeld ? PIECE_BYTES : LIST_PIECE_BYTES;
  // An empty file goes too, so that the host can say what is wrong with it.
  const size = file.size || 1;
  for (let offset = 0; offset < size; offset += length) {
    const piece = file.slice(offset, offset + length);
    const bytes = await piece.arrayBuffer().catch(() => null);
    if (!bytes) return refuse('library.cannotOpen');
    if (signal?.aborted) return refuse('importing.stopped');
    const sent = await call({ type, fileId, offset, base64: base64Of(bytes) });
    if (!sent.ok) return sent;
  }
  return succeed(fileId);
}

/** Gives the name that the desktop saved it by, or null if that was called off. A browser downloads it. */
export async function saveFile(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
): Promise<Outcome<string | null>> {
  if (desktop) return desktop.saveFile(name, content);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // The browser says for itself what became of a download.
  return succeed(null);
}

/** Fetches a file that the host has made, and saves it as `saveFile` does. */
export async function saveOffered(offer: Outcome<OfferedFile>): Promise<Outcome<string | null>> {
  if (!offer.ok) return offer;
  const { fileId, name, size } = offer.value;
  const bytes = new Uint8Array(size);
  for (let offset = 0; offset < size; offset += PIECE_BYTES) {
    const piece = await call({ type: 'read-piece', fileId, offset });
    if (!piece.ok) return piece;
    bytes.set(
      Uint8Array.from(atob(piece.value), (letter) => letter.charCodeAt(0)),
      offset,
    );
  }
  return saveFile(name, bytes);
}
