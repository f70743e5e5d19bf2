// Makes a language's files from what its source gathers and from our own lists for it.
import { gzipSync } from 'node:zlib';
import { EXCLUSIONS, FILES, type FilterLists, PACKED, TAG } from '@main/lexicon/data-format';
import { familyFilter } from '@main/lexicon/family-filter';
import { VOCABULARIES } from '@main/lexicon/types';
import { type Language, type LanguageId, LANGUAGES } from '@shared/languages';
import { MAX_WORD_LENGTH } from '@shared/text';
import { AccentPatterns } from './accents';
import { type Entry, readGlossary } from './glossary';
import type { Material } from './material';
import { nameLists, ownListsOf } from './own-lists';
import type { WordFiles } from './sources';
import { asLines, meaningPages } from './writing';

/** A word of up to this many letters counts only if short.txt has it. */
const LONGEST_SHORT_WORD = 3;

/** Folded words, each with the spelling that it shows. */
type Spelt = Map<string, string>;

/** A glossary entry with every form that it explains, the base first. */
interface Explained extends Entry {
  childForms: string[];
}

export function compile(id: LanguageId, material: Material): WordFiles {
  const language = LANGUAGES[id];
  const fold = (spelling: string): string => folded(language, spelling);
  const glossary = readGlossary(id).map((entry) => inflected(entry, material));
  const child = new Set(glossary.flatMap(({ childForms }) => childForms));
  const { standard, extra, others } = chooseWords(language, material, child);
  const filter = filterLists(language, material);
  const tagsOf = tagging(language, material, child, filter);

  const files: WordFiles = new Map([[FILES.filter, JSON.stringify(filter)]]);
  const patterns = new AccentPatterns(language);
  for (const [name, volume] of [
    ['standard', standard],
    ['extra', extra],
  ] as const) {
    const words = [...volume.keys()].sort();
    const spellings = words.map((word) => volume.get(word) ?? word);
    const tags = Uint8Array.from(words, (word) => tagsOf(word, name === 'standard'));
    files.set(FILES.words(name) + PACKED, gzipSync(asLines(words)));
    files.set(FILES.tags(name) + PACKED, gzipSync(tags));
    files.set(FILES.accents(name) + PACKED, gzipSync(patterns.encode(spellings)));
  }
  files.set(FILES.accentPatterns, JSON.stringify(patterns));

  const removals = ownListsOf(id)('removals');
  for (const why of EXCLUSIONS) {
    const words = [...removals.words(why), ...(why === 'name' ? material.names : [])].map(fold);
    const absent = words.filter((word) => language.isPlain(word) && !standard.has(word));
    files.set(FILES.excluded(why), asLines([...new Set(absent)].sort()));
  }

  const isShown = (word: string): boolean =>
    standard.has(word) && !(tagsOf(word, true) & TAG.offensive);
  const meanings = [...meaningsOf(language, glossary, standard)].filter(([word]) => isShown(word));
  const ofOthers = meaningsOfOthers(
    glossary,
    others.filter((spelling) => isShown(fold(spelling))),
  );
  return new Map([...files, ...meaningPages(new Map([...meanings, ...ofOthers]))]);
}

/** Most words have no accent, and folding is slow. */
function folded(language: Language, spelling: string): string {
  return language.isPlain(spelling) ? spelling : language.fold(spelling);
}

function inflected(entry: Entry, material: Material): Explained {
  const { base, partOfSpeech } = entry.sense;
  const written = [base, ...entry.forms];
  const found = material.formsOf(base, partOfSpeech);
  const known = [...written, ...found.filter((form) => material.isChildForm(form, partOfSpeech))];
  return {
    ...entry,
    forms: [...new Set([...written, ...found])],
    childForms: entry.forChild ? known : [],
  };
}

function chooseWords(
  language: Language,
  material: Material,
  child: Set<string>,
): { standard: Spelt; extra: Spelt; others: string[] } {
  const read = ownListsOf(language.id);
  const [additions, removals, short] = [read('additions'), read('removals'), read('short')];
  const removed = new Set([...EXCLUSIONS, 'not words'].flatMap(removals.words));
  const ranks = new Map(material.ranked.map((spelling, rank) => [spelling, rank]));

  /** Lower for the spelling to show: one that has a meaning, else the commoner. */
  const order = (spelling: string): number =>
    (ranks.get(spelling) ?? ranks.size) + (child.has(spelling) ? 0 : ranks.size + 1);

  /** `others` are the accented spellings that lost to another of the same cards. */
  function gather(
    shortWords: string[],
    ...sources: Iterable<string>[]
  ): { words: Spelt; others: string[] } {
    const words: Spelt = new Map();
    const rivals = new Set<string>();
    function add(word: string, spelling: string): void {
      const other = words.get(word);
      if (other !== undefined && other !== spelling) rivals.add(other).add(spelling);
      if (other === undefined || order(spelling) < order(other)) words.set(word, spelling);
    }
    for (const spelling of shortWords) add(folded(language, spelling), spelling);
    for (const source of sources) {
      for (const spelling of source) {
        const word = folded(language, spelling);
        const fits = word.length > LONGEST_SHORT_WORD && word.length <= MAX_WORD_LENGTH;
        if (fits && language.isPlain(word) && !removed.has(spelling)) add(word, spelling);
      }
    }
    const others = [...rivals].filter(
      (spelling) => !language.isPlain(spelling) && words.get(language.fold(spelling)) !== spelling,
    );
    return { words, others };
  }

  const { words: standard, others } = gather(
    short.words('standard'),
    material.words,
    additions.words('standard'),
  );
  const { words: extra } = gather(short.words('large'), material.extra);
  for (const word of extra.keys()) if (standard.has(word)) extra.delete(word);
  return { standard, extra, others };
}

/** The folded words of a heading in offensive.txt and of its inflecting ones, less those spared. */
function rudeWords(language: Language, material: Material, kind: string): string[] {
  const list = ownListsOf(language.id)('offensive');
  const forms = ['noun', 'adjective', 'verb'].flatMap((part) =>
    list.words(`${kind} ${part}s`).flatMap((base) => [base, ...material.formsOf(base, part)]),
  );
  const spared = new Set(list.words('spared').map(language.fold));
  const inflections = forms.map(language.fold).filter((word) => !spared.has(word));
  return [...new Set([...list.words(kind).map(language.fold), ...inflections])];
}

function filterLists(language: Language, material: Material): FilterLists {
  const list = ownListsOf(language.id)('offensive');
  const foldedUnder = (heading: string): string[] => list.words(heading).map(language.fold);
  return {
    words: rudeWords(language, material, 'offensive'),
    roots: foldedUnder('roots'),
    partners: foldedUnder('partners'),
    innocent: foldedUnder('innocent'),
    names: nameLists(language),
  };
}

function tagging(
  language: Language,
  material: Material,
  childSpellings: Set<string>,
  lists: FilterLists,
): (word: string, isStandard: boolean) => number {
  const foldAll = (spellings: Iterable<string>): Set<string> =>
    new Set(Array.from(spellings, (spelling) => folded(language, spelling)));
  const child = foldAll(childSpellings);
  const vocabularies = [child, foldAll(material.everyday), foldAll(material.common)];
  const filter = familyFilter(lists, language);
  const delicate = new Set([
    ...rudeWords(language, material, 'delicate'),
    ...[...foldAll(material.delicate)].filter((word) => !child.has(word)),
  ]);
  return (word, isStandard) => {
    const smallest = isStandard ? vocabularies.findIndex((words) => words.has(word)) : -1;
    return (
      (smallest < 0 ? VOCABULARIES.indexOf('all') : smallest) |
      (filter.isOffensive(word) ? TAG.offensive : 0) |
      (delicate.has(word) ? TAG.delicate : 0)
    );
  };
}

/** Each folded word's senses: those of the spelling shown first, and a base before its forms. */
function meaningsOf(
  language: Language,
  glossary: Explained[],
  shown: Spelt,
): Map<string, Entry['sense'][]> {
  const readings = glossary.flatMap(({ sense, forms }) =>
    forms.map((form) => {
      const word = folded(language, form);
      const order = (shown.get(word) === form ? 0 : 2) + (sense.base === form ? 0 : 1);
      return { word, sense, order };
    }),
  );
  const meanings = new Map<string, Entry['sense'][]>();
  for (const { word, sense } of readings.sort((one, other) => one.order - other.order)) {
    const senses = meanings.get(word) ?? [];
    if (!senses.includes(sense)) meanings.set(word, [...senses, sense]);
  }
  return meanings;
}

/** A spelling that is not the one shown has only its own senses, if any: a base's first. */
function meaningsOfOthers(glossary: Explained[], others: string[]): Map<string, Entry['sense'][]> {
  const meanings = new Map(others.map((spelling): [string, Entry['sense'][]] => [spelling, []]));
  for (const { sense, forms } of glossary) {
    for (const form of forms) {
      if (form === sense.base) meanings.get(form)?.unshift(sense);
      else meanings.get(form)?.push(sense);
    }
  }
  return meanings;
}
