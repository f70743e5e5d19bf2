import { fileURLToPath } from 'node:url';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The same import prefixes as tsconfig.base.json, for the bundler and the test runner. */
export const alias: Record<string, string> = {
  '@shared': folder('./src/shared'),
  '@main': folder('./src/main'),
  '@renderer': folder('./src/renderer'),
};
