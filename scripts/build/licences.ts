import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../lib/machine.js';

const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
/** Notices for packages whose own is missing or incomplete, each under its package's name. */
const KEPT_NOTICES = 'resources/licences';
/** Holds a folder for each language. */
const WORDS = 'out/words';
const COPYRIGHT = /^[#\s]*copyright (?!notice|holder)\S/im;
const PERMISSION = /permission (is hereby granted|to use)|redistribution and use|apache license/i;

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();
const section = (title: string, terms: string): string =>
  `${title}\n${'='.repeat(title.length)}\n\n${terms}\n`;

/** Throws unless the package's notice says whose it is and what is permitted. */
export function packageSection(folder: string): string {
  const { name, version } = JSON.parse(read(folder, 'package.json'));
  const own = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const kept = `${KEPT_NOTICES}/${name}.txt`;
  const terms = [join(ROOT, kept), ...(own ? [join(folder, own)] : [])]
    .filter((file) => existsSync(file))
    .map((file) => read(file))
    .find((text) => COPYRIGHT.test(text) && PERMISSION.test(text));
  if (!terms) throw new Error(`${name} ships with no copyright and permission text. Add ${kept}.`);
  return section(`${name} ${version}`, terms);
}

/** The folders of the packages that are installed with the build, and not bundled into it. */
function runtimePackages(): string[] {
  const locked: Record<string, { dev?: true }> = JSON.parse(
    read(ROOT, 'package-lock.json'),
  ).packages;
  return Object.entries(locked)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path]) => join(ROOT, path));
}

/**
 * `collect` notes every package that gives a build some code or a font. `emit`, in the last build,
 * also writes their licences to licences.txt, with our own, the runtime packages' and the words'.
 */
export function licencePlugins(): { collect: Plugin; emit: Plugin } {
  const folders = new Set(runtimePackages());
  const collect: Plugin = {
    name: 'collect-licences',
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        const sources = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        for (const source of sources) {
          const [path] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
          const folder = path && join(ROOT, path.slice(path.indexOf('node_modules')));
          if (folder && existsSync(folder)) folders.add(folder);
        }
      }
    },
  };
  const emit: Plugin = {
    name: 'emit-licences',
    generateBundle() {
      const source = [
        section('Wordtable', read(ROOT, 'LICENSE')),
        ...readdirSync(join(ROOT, WORDS)).map(
          (language) => `${read(ROOT, WORDS, language, 'LICENCES.txt')}\n`,
        ),
        ...new Set([...folders].sort().map(packageSection)),
      ].join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, emit };
}
