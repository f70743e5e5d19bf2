import { Readable } from 'node:stream';
import JSZip from 'jszip';
import { MAX_IMPORT_BYTES } from '@shared/library/import';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { decode } from './decode';

/** The XML inside an .xlsx or .docx file, by each part's name. */
export type Parts = Map<string, string>;

interface OfficePackage {
  names: string[];
  unpack(): Promise<Outcome<Parts>>;
}

const nameOf = (entry: JSZip.JSZipObject): string => entry.name.replaceAll('\\', '/');

export async function openPackage(bytes: Buffer): Promise<OfficePackage> {
  const entries = Object.values((await JSZip.loadAsync(bytes)).files);
  const xml = entries.filter(({ name }) => /\.(xml|rels)$/.test(name));
  return { names: entries.map(nameOf), unpack: () => unpack(xml) };
}

/** Counts as it goes, since a zip can understate its sizes and the readers set no limit. */
async function unpack(entries: JSZip.JSZipObject[]): Promise<Outcome<Parts>> {
  const parts: Parts = new Map();
  let size = 0;
  for (const entry of entries) {
    const chunks: Buffer[] = [];
    for await (const chunk of new Readable().wrap(entry.nodeStream())) {
      size += chunk.length;
      if (size > MAX_IMPORT_BYTES) return refuse('importing.tooBigUnpacked');
      chunks.push(chunk);
    }
    parts.set(nameOf(entry), decode(Buffer.concat(chunks)));
  }
  return succeed(parts);
}

/** A zip of only these parts, which is safe to give to a reader. */
export function repack(parts: Parts): Promise<Buffer> {
  const zip = new JSZip();
  for (const [name, content] of parts) zip.file(name, content);
  return zip.generateAsync({ type: 'nodebuffer' });
}
