import { EXCLUSIONS, FILES, TAG } from '@main/lexicon/data-format';
import { licencesText } from './licences';
import { readOwnList } from './own-lists';
import { readLargeList, readScowl } from './sources';
import { cuss } from 'cuss';

const asLines = (words: string[]): string => words.map((word) => `${word}\n`).join('');

/** Every file of out/words, by its name there. */
export function wordFiles(): Map<string, string | Uint8Array> {
  const scowl = readScowl();
  const rude = readOwnList('offensive').words('words');
  const files = new Map<string, string | Uint8Array>([['LICENCES.txt', licencesText()]]);
  const volumes = {
    standard: [...scowl.keys()].sort(),
    extra: readLargeList()
      .filter((w) => !scowl.has(w))
      .sort(),
  };
  for (const name of ['standard', 'extra'] as const) {
    files.set(FILES.words(name), asLines(volumes[name]));
    files.set(
      FILES.tags(name),
      Uint8Array.from(volumes[name], (word) => {
        const { size = 99, us = true, uk = true } = scowl.get(word) ?? {};
        return (
          [10, 20, 40, 99].findIndex((most) => size <= most) |
          (us ? 0 : TAG.ukOnly) |
          (uk ? 0 : TAG.usOnly) |
          (rude.includes(word) ? TAG.offensive : 0) |
          (cuss[word] === 2 ? TAG.delicate : 0)
        );
      }),
    );
  }
  for (const why of EXCLUSIONS) files.set(FILES.excluded(why), '');
  files.set(
    FILES.filter,
    JSON.stringify({ words: rude, roots: ['fuck'], partners: [], innocent: ['scunthorpe'] }),
  );
  return files;
}
