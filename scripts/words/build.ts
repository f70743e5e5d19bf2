// Writes out/words/<id> from resources/words/<id> and its packages, for each language that is not up
// to date. Name some languages to build only those.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FILES } from '@main/lexicon/data-format';
import { learnedFile } from '@main/lexicon/learned-values';
import { GAME_IDS } from '@shared/games';
import { isLanguageId, LANGUAGE_IDS, type LanguageId, LANGUAGES } from '@shared/languages';
import { type Credit, ownFolder, packageFile, ROOT, WORDS_DIR, type WordSource } from './sources';

const STAMP = 'inputs.sha256';

/** The app's own code that has a say in what is built. */
const SHARED_INPUTS = [
  'src/main/lexicon/data-format.ts',
  'src/main/lexicon/family-filter.ts',
  'src/shared/languages/language.ts',
  'src/shared/text.ts',
];

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function fingerprint(language: LanguageId, credits: Credit[]): string {
  const inputs = [
    ...[ownFolder(language), join(ROOT, 'scripts/words')].flatMap(filesUnder),
    ...credits.flatMap(({ name }) => (name ? packageFile(name, 'package.json') : [])),
    ...credits.flatMap(({ notices }) => notices),
    ...SHARED_INPUTS.map((file) => join(ROOT, file)),
  ];
  const hash = createHash('sha256').update(LANGUAGES[language].alphabet.join(''));
  for (const file of inputs) hash.update(readFileSync(file));
  return hash.digest('hex');
}

function licencesText(credits: Credit[]): string {
  const sections = credits.map(({ gives, name, notices }) => {
    const title = name ? `${gives} (${name})` : gives;
    const terms = notices.map((file) => readFileSync(file, 'utf8').trim()).join('\n\n');
    return `${title}\n${'='.repeat(title.length)}\n\n${terms}\n`;
  });
  return sections.join('\n\n');
}

async function build(language: LanguageId): Promise<void> {
  const sourceFile = join(ownFolder(language), 'source.ts');
  if (!existsSync(sourceFile)) return;
  const { source } = (await import(pathToFileURL(sourceFile).href)) as { source: WordSource };
  const folder = join(WORDS_DIR, language);
  const stamp = join(folder, STAMP);
  const inputs = fingerprint(language, source.credits);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  const files = await source.files();
  files.set(FILES.licences, licencesText(source.credits));
  for (const game of GAME_IDS) {
    const learned = join(ownFolder(language), learnedFile(game));
    if (existsSync(learned)) files.set(learnedFile(game), readFileSync(learned));
  }
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  // Last, so that a build that was cut short is done again.
  writeFileSync(stamp, inputs);
}

/** Whatever is left in out/words would be packaged. */
function removeStrays(): void {
  mkdirSync(WORDS_DIR, { recursive: true });
  for (const entry of readdirSync(WORDS_DIR)) {
    if (!isLanguageId(entry)) rmSync(join(WORDS_DIR, entry), { recursive: true });
  }
}

const named = process.argv.slice(2).filter(isLanguageId);
removeStrays();
for (const language of named.length > 0 ? named : LANGUAGE_IDS) await build(language);
