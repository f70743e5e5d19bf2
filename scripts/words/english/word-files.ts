import { gzipSync } from 'node:zlib';
import { EXCLUSIONS, FILES, PACKED, TAG } from '@main/lexicon/data-format';
import type { WordFiles } from '../sources';
import { asLines, meaningPages } from '../writing';
import { filterLists } from './decency';
import { chooseMeanings } from './meanings';
import { readScheme, readSentences } from './spelling-scheme';
import { chooseWords, excludedWords } from './volumes';
import { readWordNet } from './wordnet';

/** Every file of out/words/en, by its name there. */
export function wordFiles(): WordFiles {
  const wordNet = readWordNet();
  const volumes = chooseWords(wordNet);
  const meanings = chooseMeanings(volumes, wordNet);
  const files: WordFiles = new Map([[FILES.filter, JSON.stringify(filterLists)]]);
  for (const name of ['standard', 'extra'] as const) {
    const lines = asLines(volumes[name].keys());
    // Standard stays unpacked, since every launch's first verdict waits for it.
    if (name === 'standard') files.set(FILES.words(name), lines);
    else files.set(FILES.words(name) + PACKED, gzipSync(lines));
    const tags = Uint8Array.from(volumes[name], ([word, bits]) =>
      meanings.has(word) ? bits : bits | TAG.unexplained,
    );
    files.set(FILES.tags(name), tags);
  }
  for (const why of EXCLUSIONS) {
    files.set(FILES.excluded(why), asLines(excludedWords(why, volumes, wordNet)));
  }
  files.set(FILES.sentences + PACKED, gzipSync(JSON.stringify(readSentences())));
  files.set(FILES.scheme + PACKED, gzipSync(JSON.stringify(readScheme())));
  return new Map([...files, ...meaningPages(meanings)]);
}
