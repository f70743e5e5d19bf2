import type { Language, LanguageId } from '@shared/languages';

/** A word, and then the end of its line or cell, or its meaning. */
const LONE_WORD = String.raw`\p{L}{2,64} {0,9}(?:$|[\t;,|:=(/–—]|- )`;
const NUMBER_OR_BULLET = String.raw`[\d.)•*\- \t]{0,12}`;

const patterns = new Map<LanguageId, RegExp>();

/**
 * Takes the article from each line that begins as "el perro" or "l’été" does. One with a capital
 * stays, as that is how a title begins.
 */
export function withoutArticles(lines: string, { id, spelling }: Language): string {
  const { articles } = spelling;
  if (!articles) return lines;
  const pattern =
    patterns.get(id) ?? new RegExp(`^(${NUMBER_OR_BULLET})${articles}(?=${LONE_WORD})`, 'gmu');
  patterns.set(id, pattern);
  return lines.replace(pattern, '$1');
}
