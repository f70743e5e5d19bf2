import assert from 'node:assert';
import { Inflate } from 'fflate';
import { message } from '@shared/i18n';
import { MAX_IMPORT_BYTES } from '@shared/library/word-import';
import type { Pacer } from '@main/pacer';
import { ImportError } from './sheet';

/** A chunk unpacks to at most a thousand times its size. */
const CHUNK_BYTES = 4096;

export const DAMAGED_WORKBOOK = message('importing.damagedWorkbook');

/** The signatures, sizes and offsets in this file are those of PKWARE's APPNOTE, section 4.3. */
const SIGNATURE = { part: 0x04034b50, entry: 0x02014b50, zip64Locator: 0x07064b50 };
const END_SIGNATURE = Buffer.from('504b0506', 'hex');
const END_BYTES = 22;
const ZIP64_LOCATOR_BYTES = 20;
/** In place of a number that is in the entry's Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
const STORED = 0;

interface Entry {
  name: string;
  method: number;
  size: number;
  packedSize: number;
  offset: number;
}

/**
 * A zip file, as its central directory tells it: a program that saves in place may leave old parts
 * lying about. fflate either ignores the directory, or trusts its sizes and cannot be paused.
 */
export class Zip {
  /** By name in lower case, as Office compares them. */
  private readonly entries = new Map<string, Entry>();
  private statedSize = 0;
  private unpackedSize = 0;
  private packedSize = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly pacer: Pacer,
  ) {
    for (const entry of orDamaged(() => readDirectory(bytes))) {
      this.entries.set(entry.name.replaceAll('\\', '/').toLowerCase(), entry);
      this.statedSize += entry.size;
    }
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** The stated size refuses a big file at once; `unpack` counts the true size too. */
  refuseIfTooBig(): void {
    if (this.statedSize > MAX_IMPORT_BYTES)
      throw new ImportError(message('importing.tooBigUnpacked'));
  }

  async unpack(name: string): Promise<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw new ImportError(DAMAGED_WORKBOOK);
    const packed = orDamaged(() => packedBytes(this.bytes, entry));
    // Only parts that overlap can add up to more than the file.
    this.packedSize += packed.length;
    if (this.packedSize > this.bytes.length) throw new ImportError(DAMAGED_WORKBOOK);

    const chunks: Uint8Array[] = [];
    const keep = (chunk: Uint8Array): void => {
      this.unpackedSize += chunk.length;
      chunks.push(chunk);
    };
    const sink = entry.method === STORED ? { push: keep } : new Inflate(keep);
    for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
      const end = start + CHUNK_BYTES;
      orDamaged(() => sink.push(packed.subarray(start, end), end >= packed.length));
      if (this.unpackedSize > MAX_IMPORT_BYTES)
        throw new ImportError(message('importing.tooBigUnpacked'));
      if (this.pacer.needsRest) await this.pacer.rest();
    }
    return Buffer.concat(chunks);
  }
}

/** A damaged file shows as a read beyond its end, a wrong signature or bad compressed data. */
function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new ImportError(DAMAGED_WORKBOOK);
  }
}

function readDirectory(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf(END_SIGNATURE, -END_BYTES);
  assert(end >= 0);
  let [count, at] = [zip.readUInt16LE(end + 10), zip.readUInt32LE(end + 16)];
  const locator = end - ZIP64_LOCATOR_BYTES;
  if (locator >= 0 && zip.readUInt32LE(locator) === SIGNATURE.zip64Locator) {
    const end64 = read64(zip, locator + 8);
    [count, at] = [read64(zip, end64 + 32), read64(zip, end64 + 48)];
  }

  const entries: Entry[] = [];
  while (entries.length < count) {
    assert(zip.readUInt32LE(at) === SIGNATURE.entry);
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const fieldsEnd = nameEnd + zip.readUInt16LE(at + 30);
    let wide = 0;
    const numberAt = (place: number): number => {
      const number = zip.readUInt32LE(at + place);
      if (number !== SEE_ZIP64) return number;
      return read64(zip64Field(zip.subarray(nameEnd, fieldsEnd)), 8 * wide++);
    };
    entries.push({
      name: zip.toString('utf8', at + 46, nameEnd),
      method: zip.readUInt16LE(at + 10),
      // In the order of the Zip64 field.
      size: numberAt(24),
      packedSize: numberAt(20),
      offset: numberAt(42),
    });
    at = fieldsEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function zip64Field(fields: Buffer): Buffer {
  let at = 0;
  while (fields.readUInt16LE(at) !== ZIP64_FIELD) at += 4 + fields.readUInt16LE(at + 2);
  return fields.subarray(at + 4);
}

function packedBytes(zip: Buffer, { offset, packedSize }: Entry): Buffer {
  assert(zip.readUInt32LE(offset) === SIGNATURE.part);
  const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
  return zip.subarray(start, start + packedSize);
}

function read64(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}
