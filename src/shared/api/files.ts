import { z } from 'zod';
import { id } from './call';

/** A file that the host has made, to be fetched with `read-piece`. */
export interface OfferedFile {
  fileId: string;
  /** With its extension. */
  name: string;
  size: number;
}

/** A piece of a file on its way to the host. The sender chooses the id, and may repeat any piece. */
export const piece = { fileId: id, offset: z.int().min(0), base64: z.base64() };
