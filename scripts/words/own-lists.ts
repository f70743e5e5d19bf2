import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NameLists } from '@main/lexicon/data-format';
import type { Language, LanguageId } from '@shared/languages';
import { ownFolder } from './sources';

/** One of our files in resources/words/<id>: `[headings]`, with words or lines under each. */
export interface OwnList {
  words(heading: string): string[];
  /** Lines of the form `word: text`, or `word word: text` where several words share a text. */
  entries(heading: string): Map<string, string>;
}

export function ownListsOf(language: LanguageId): (name: string) => OwnList {
  return (name) => readOwnList(language, name);
}

export function nameLists(language: Language): NameLists {
  const list = readOwnList(language.id, 'offensive');
  const under = (heading: string): string[] => list.words(heading).map(language.fold);
  return {
    words: under('rude in names'),
    roots: under('roots in names'),
    alone: under('rude alone'),
    local: under('local'),
    real: under('real names'),
  };
}

function readOwnList(language: LanguageId, name: string): OwnList {
  const file = join(ownFolder(language), `${name}.txt`);
  const text = readFileSync(file, 'utf8').replace(/^#.*/gm, '');

  function lines(heading: string): string[] {
    const section = text.split(/^\[/m).find((part) => part.startsWith(`${heading}]`));
    if (!section)
      throw new Error(`resources/words/${language}/${name}.txt has no [${heading}] section.`);
    return section.split(/\r?\n/).slice(1).filter(Boolean);
  }

  function entry(line: string): [string, string][] {
    const [words = '', explanation = ''] = line.split(/: (.*)/);
    return words.split(' ').map((word) => [word, explanation]);
  }

  return {
    words: (heading) => lines(heading).flatMap((line) => line.trim().split(/\s+/)),
    entries: (heading) => new Map(lines(heading).flatMap(entry)),
  };
}
