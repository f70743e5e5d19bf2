import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { ListQuery } from '@shared/classroom/actions';
import { MAX_IMPORT_BYTES } from '@shared/library/word-import';
import type { WordListSummary } from '@shared/languages/words';
import { ListImport } from '@main/library/list-import';
import type { Database } from '@main/storage/database';

interface Upload {
  fileId: string;
  pieces: Buffer[];
  size: number;
  saved?: WordListSummary;
}

/** A word list that the teacher sends over her socket, a piece at a time. Any step may be repeated. */
export class ListUpload {
  private readonly listImport: ListImport;
  private upload: Upload | null = null;

  constructor(
    database: Database,
    private readonly onSaved: () => void,
  ) {
    this.listImport = new ListImport(database);
  }

  async answer(query: ListQuery): Promise<Outcome<unknown>> {
    const { fileId } = query;
    if (query.type === 'send-list-piece' && query.offset === 0) {
      this.listImport.cancel();
      this.upload = { fileId, pieces: [], size: 0 };
    }
    const { upload } = this;
    if (upload?.fileId !== fileId) return refuse('lessonList.interrupted');

    switch (query.type) {
      case 'send-list-piece':
        return addPiece(upload, query.offset, Buffer.from(query.base64, 'base64'));
      case 'preview-list':
        return this.listImport.preview(Buffer.concat(upload.pieces), query.column, query.language);
      case 'save-list':
        return this.save(upload, query.name);
    }
  }

  private save(upload: Upload, name: string): Outcome<WordListSummary> {
    if (upload.saved) return succeed(upload.saved);
    const list = this.listImport.finish({ name, use: 'add', favoured: true });
    if (!list.ok) return list;
    upload.saved = list.value;
    upload.pieces = [];
    this.onSaved();
    return list;
  }
}

function addPiece(upload: Upload, offset: number, piece: Buffer): Outcome {
  if (offset > upload.size) return refuse('lessonList.interrupted');
  if (offset + piece.length > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
  if (offset === upload.size) {
    upload.pieces.push(piece);
    upload.size += piece.length;
  }
  return succeed(undefined);
}
