// Lists what the named translations, or all of them, still lack.
import { isLocale, LOCALE_IDS } from '../../src/shared/i18n/locales';
import { compareCatalogues } from './compare';
import { readParts } from './parts';

const named = process.argv.slice(2);
const english = await readParts('en');

for (const locale of named.length > 0 ? named : LOCALE_IDS.filter((id) => id !== 'en')) {
  if (!isLocale(locale)) {
    console.error(`${locale} is not in src/shared/i18n/locales.ts.`);
    process.exit(2);
  }
  const faults = compareCatalogues(english, await readParts(locale), locale);
  console.log(faults.length > 0 ? faults.join('\n') : `${locale} is complete.`);
  if (faults.length > 0) process.exitCode = 1;
}
