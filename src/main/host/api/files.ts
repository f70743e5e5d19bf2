import type { Access, OfferedFile } from '@shared/api';
import { allows } from '@shared/api/call';
import { PIECE_BYTES } from '@shared/api/host-socket';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Caller } from '@main/runtime/ports';
import { newToken } from '@main/runtime/tokens';

// Files cross a socket in pieces, and wait in memory, so that none is ever left on the disk.

export const INTERRUPTED = refuse('lessonList.interrupted');

/** Enough for a few windows at once. The oldest gives way. */
const MOST_FILES = 3;

function keep<File>(files: Map<string, File>, fileId: string, file: File): void {
  files.delete(fileId);
  files.set(fileId, file);
  const [oldest = fileId] = files.keys();
  if (files.size > MOST_FILES) files.delete(oldest);
}

export interface Upload {
  pieces: Buffer[];
  size: number;
}

/** Files of one kind, on their way in. Any piece may be repeated. */
export class Uploads {
  private readonly files = new Map<string, Upload>();

  constructor(
    private readonly mostBytes: number,
    private readonly tooBig: Refusal,
  ) {}

  add({ fileId, offset, base64 }: { fileId: string; offset: number; base64: string }): Outcome {
    if (offset === 0) keep(this.files, fileId, { pieces: [], size: 0 });
    const file = this.files.get(fileId);
    if (!file || offset > file.size) return INTERRUPTED;
    const piece = Buffer.from(base64, 'base64');
    if (offset + piece.length > this.mostBytes) return this.tooBig;
    if (offset === file.size) {
      file.pieces.push(piece);
      file.size += piece.length;
    }
    return succeed(undefined);
  }

  get(fileId: string): Upload | undefined {
    return this.files.get(fileId);
  }

  drop(fileId: string): void {
    this.files.delete(fileId);
  }
}

/** Files on their way out. */
export class Downloads {
  private readonly files = new Map<string, { bytes: Buffer; access: Access }>();

  offer(name: string, bytes: Buffer, access: Access): OfferedFile {
    const fileId = newToken();
    keep(this.files, fileId, { bytes, access });
    return { fileId, name, size: bytes.length };
  }

  read({ fileId, offset }: { fileId: string; offset: number }, caller: Caller): Outcome<string> {
    const file = this.files.get(fileId);
    if (!file || !allows(caller.access, file.access)) return refuse('refused.fileGone');
    const end = offset + PIECE_BYTES;
    if (end >= file.bytes.length) this.files.delete(fileId);
    return succeed(file.bytes.subarray(offset, end).toString('base64'));
  }
}
