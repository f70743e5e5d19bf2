import { fileURLToPath } from 'node:url';

/** Where the build puts what is not code. */
export interface Resources {
  pageDir: string;
  wordsDir: string;
}

/** Shared code lands in a folder of chunks, so only an entry file knows where it is. */
export function resourcesBeside(entryUrl: string): Resources {
  const beside = (path: string): string => fileURLToPath(new URL(path, entryUrl));
  return { pageDir: beside('../renderer'), wordsDir: beside('../words') };
}
