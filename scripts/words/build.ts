// Writes out/words from the word packages and resources/words, unless it is up to date.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OWN_LISTS_DIR, packageFile, ROOT, SOURCES, WORDS_DIR } from './sources';

const STAMP = join(WORDS_DIR, 'inputs.sha256');

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function fingerprint(): string {
  const folders = [OWN_LISTS_DIR, join(ROOT, 'scripts/words'), join(ROOT, 'src/main/lexicon')];
  const inputs = [
    ...folders.flatMap(filesUnder),
    ...SOURCES.map(({ name }) => packageFile(name, 'package.json')),
    join(ROOT, 'src/shared/text.ts'),
  ];
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(readFileSync(file));
  return hash.digest('hex');
}

const inputs = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== inputs) {
  const { wordFiles } = await import('./word-files');
  const files = wordFiles();
  rmSync(WORDS_DIR, { recursive: true, force: true });
  for (const [name, content] of files) {
    const path = join(WORDS_DIR, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  // Last, so that a build that was cut short is done again.
  writeFileSync(STAMP, inputs);
}
