// The two files of a Hunspell dictionary. What its flags mean is each language's own affair.
import { readFileSync } from 'node:fs';
import { packageFile } from './sources';

type AffixKind = 'PFX' | 'SFX';

export interface Flagged {
  word: string;
  /** Name the affixes that the word takes. */
  flags: string;
}

export interface Affix {
  kind: AffixKind;
  strip: string;
  add: string;
  fits: RegExp;
  /** The flags that the new word has in its turn. */
  flags: string;
}

function readLines(packageName: string, file: string): string[] {
  return readFileSync(packageFile(packageName, file), 'utf8').split(/\r?\n/);
}

export function readHeadwords(packageName: string): Flagged[] {
  // The first line is a count.
  return readLines(packageName, 'index.dic')
    .slice(1)
    .map((line) => {
      const [word = '', flags = ''] = line.trim().split('/');
      return { word, flags };
    });
}

/** The prefixes or the suffixes, by flag. */
export function readAffixes(packageName: string, kind: AffixKind): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  for (const line of readLines(packageName, 'index.aff')) {
    const [type, flag = '', strip = '', addition = '', condition] = line.split(/\s+/);
    if (type !== kind || !condition) continue;
    const [add = '', flags = ''] = addition.split('/');
    const rules = affixes.get(flag) ?? [];
    rules.push({
      kind,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      fits: new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`),
      flags,
    });
    affixes.set(flag, rules);
  }
  return affixes;
}

/** What each of the affixes that fit makes of a word. */
export function affixed(word: string, affixes: Affix[] = []): Flagged[] {
  return affixes.flatMap(({ kind, strip, add, fits, flags }) => {
    const hasPart = kind === 'PFX' ? word.startsWith(strip) : word.endsWith(strip);
    if (!hasPart || !fits.test(word)) return [];
    const kept = word.length - strip.length;
    return {
      word: kind === 'PFX' ? add + word.slice(strip.length) : word.slice(0, kept) + add,
      flags,
    };
  });
}
