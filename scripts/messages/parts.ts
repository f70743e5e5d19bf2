import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locale } from '../../src/shared/i18n/locales';
import { ROOT } from '../lib/machine.js';

/** One file of a catalogue. */
export interface Part {
  /** From the project's root, with `*` for the locale, so that translations share it. */
  path: string;
  exportNames: string[];
  patterns: Record<string, string>;
}

function folders(): string[] {
  const games = readdirSync(join(ROOT, 'src/shared/games'), { withFileTypes: true });
  return [
    'src/shared/i18n/*',
    ...games.filter((each) => each.isDirectory()).map(({ name }) => `src/shared/games/${name}/*`),
  ];
}

async function readPart(path: string, locale: Locale): Promise<Part> {
  const file = pathToFileURL(join(ROOT, path.replace('*', locale)));
  const exported: Record<string, Part['patterns']> = await import(file.href);
  return {
    path,
    exportNames: Object.keys(exported),
    patterns: Object.assign({}, ...Object.values(exported)),
  };
}

export function readParts(locale: Locale): Promise<Part[]> {
  const paths = folders().flatMap((folder) => {
    const own = join(ROOT, folder.replace('*', locale));
    const files = existsSync(own) ? readdirSync(own) : [];
    return files
      .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
      .map((file) => `${folder}/${file}`);
  });
  return Promise.all(paths.map((path) => readPart(path, locale)));
}
