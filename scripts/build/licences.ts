import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../lib/machine.js';

const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();
const section = (title: string, terms: string): string =>
  `${title}\n${'='.repeat(title.length)}\n\n${terms}\n`;

function packageSection(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file && !license) throw new Error(`${name} is in the bundle, but names no licence.`);
  const terms = file ? read(folder, file) : `Used under the ${license} licence.`;
  return section(`${name} ${version}`, terms);
}

/**
 * `collect` notes every package that gives a build some code or a font. `emit`, in the last build,
 * also writes their licences to licences.txt, with our own and the word data's.
 */
export function licencePlugins(): { collect: Plugin; emit: Plugin } {
  const folders = new Set<string>();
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
        `${read(ROOT, 'out/words/LICENCES.txt')}\n`,
        ...[...folders].sort().map(packageSection),
      ].join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, emit };
}
