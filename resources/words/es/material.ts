import { readFileSync } from 'node:fs';
import { cuss } from 'cuss/es';
import type { Material } from '../../../scripts/words/material';
import { packageFile } from '../../../scripts/words/sources';
import { type Family, readFamilies } from './spelling-dictionary';

const readList = (name: string, file: string): string[] =>
  JSON.parse(readFileSync(packageFile(name, file), 'utf8')) as string[];

const inflections = (family: Family): string[] => [
  ...family.plurals,
  ...family.feminines,
  ...family.conjugated,
];

export function gatherSpanish(): Material {
  const all = readFamilies();
  const families = all.filter(({ base }) => base === base.toLowerCase());
  const ranked = readList('@zxcvbn-ts/language-es-es', 'src/commonWords.json');
  const known = new Set(ranked.slice(0, 10000));
  return {
    words: families.flatMap((family) => [
      family.base,
      ...inflections(family),
      ...family.withPronouns,
    ]),
    extra: [],
    ranked,
    everyday: known,
    common: ranked,
    names: [],
    delicate: Object.keys(cuss),
    formsOf: (base) => families.filter((family) => family.base === base).flatMap(inflections),
    isChildForm: (form) => known.has(form),
  };
}
