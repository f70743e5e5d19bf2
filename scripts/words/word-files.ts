import { gzipSync } from 'node:zlib';
import { EXCLUSIONS, FILES, TAG } from '@main/lexicon/data-format';
import { filterLists } from './decency';
import { licencesText } from './sources';
import { chooseMeanings, meaningPages } from './meanings';
import { chooseWords, excludedWords } from './volumes';
import { readWordNet } from './wordnet';

const asLines = (words: Iterable<string>): string => [...words, ''].join('\n');

/** Every file of out/words, by its name there. */
export function wordFiles(): Map<string, string | Uint8Array> {
  const wordNet = readWordNet();
  const volumes = chooseWords(wordNet);
  const meanings = chooseMeanings(volumes, wordNet);
  const files = new Map<string, string | Uint8Array>([
    ['LICENCES.txt', licencesText()],
    [FILES.filter, JSON.stringify(filterLists)],
  ]);
  for (const name of ['standard', 'extra'] as const) {
    files.set(FILES.words(name), asLines(volumes[name].keys()));
    const tags = Uint8Array.from(volumes[name], ([word, bits]) =>
      meanings.has(word) ? bits : bits | TAG.unexplained,
    );
    files.set(FILES.tags(name), tags);
  }
  for (const why of EXCLUSIONS) {
    files.set(FILES.excluded(why), asLines(excludedWords(why, volumes, wordNet)));
  }
  for (const [name, page] of meaningPages(meanings)) {
    files.set(name, gzipSync(JSON.stringify(page)));
  }
  return files;
}
