import type { Language } from '@shared/languages';
import type { Document } from '@main/library/import/document';
import { cut, elect, firstLines, plainText, type Separator } from '@main/library/import/text';
import { GLOSS_MARK, knownShare, type Knows, withoutArticle, withoutMarker } from './entries';
import { closeUpForms } from './forms';
import { isHeading, isLabel, isLabelled, isRunOfWords, isSentence } from './labels';
import { withoutMarkup } from './markup';
import { type ListSheet, shareOf } from './rows';

// Most lists are not tables, so their text is looked into before it is cut into cells.

const ANKI_HEADER =
  /^(?:#(?:separator|html|tags|columns|notetype|deck|if matches|\w+ column):.*\n){1,20}/i;
const ANKI_SEPARATORS: Record<string, Separator> = { semicolon: ';', pipe: '|', comma: ',' };
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n){1,20}---\n/;
const HUNSPELL_CODES = /[/\t].*| [a-z]{2}:.*/g;
const BETWEEN_SIDES = / [-–—=/] |(?<=\p{L}) ?: /u;

export function listSheetsOf(document: Document, language: Language, knows: Knows): ListSheet[] {
  if (document.kind === 'sheets') return document.sheets;
  const { text: file, separator: declared } = plainText(document.text);
  if (isHunspell(file)) return [{ name: '', rows: cut(file.replace(HUNSPELL_CODES, ''), 'none') }];

  const anki = ANKI_HEADER.exec(file)?.[0] ?? '';
  const body = file
    .replace(ANKI_HEADER, (lines) => lines.replace(/^#(?:columns:|.*)/gim, ''))
    .replace(FRONT_MATTER, (lines) => lines.replace(/.+/g, ''));
  // `&nbsp;` and "(–ped, –ment)" hold separators.
  const text = closeUpForms(sidesApart(cardsApart(withoutMarkup(body)), language, knows));
  const named = /^#separator:(\w+)/im.exec(anki)?.[1]?.toLowerCase() ?? '';
  const separator =
    declared ?? new Map(Object.entries(ANKI_SEPARATORS)).get(named) ?? separatorOf(text, language);

  const rows = cut(text, separator).map((cells) => recut(cells, separator));
  const sheet = { name: '', rows, isCutAtSpaces: separator === 'space' };
  if (!anki) return [sheet];
  const hiddenColumns = [...anki.matchAll(/ column: *(\d+)/gi)].map(([, at]) => Number(at) - 1);
  return [{ ...sheet, hiddenColumns, startsWithHeader: /^#columns:.*\p{L}/imu.test(anki) }];
}

/** A count, and then words with flags. A list of "woman/women" under a number is not one. */
function isHunspell(text: string): boolean {
  if (!/^\d+ *\n/.test(text)) return false;
  const slashed = firstLines(text).flatMap((line) => line.match(/\/\S+/g) ?? []);
  return shareOf(slashed, (flags) => !/^\/\p{L}\p{Ll}{2,}$/u.test(flags)) > 0.5;
}

/** Flash cards may be exported on one line, with a semicolon after each. */
function cardsApart(text: string): string {
  if (text.trim().includes('\n')) return text;
  const cards = text.split(';').filter((card) => card.trim());
  const isCard = (card: string): boolean => /^[^\t,]+(\t|,\S+ \S| - )/.test(card);
  return shareOf(cards, isCard) > 0.7 ? cards.join('\n') : text;
}

/** Makes columns of "lento / slow" and "slow - lento", which would read as forms or a meaning. */
function sidesApart(text: string, language: Language, knows: Knows): string {
  const lines = firstLines(text).map(withoutMarker);
  const pairs = lines.filter(
    (line) => BETWEEN_SIDES.test(line) && !line.includes('\t') && !isLabelled(line),
  );
  if (pairs.length < 2 || pairs.length <= lines.length / 2) return text;
  const [left = 0, right = 0] = [0, 1].map((side) => {
    const texts = pairs.map((line) => line.split(BETWEEN_SIDES)[side] ?? '');
    return knownShare(texts, language, knows);
  });
  const isSlashed = pairs.every((line) => line.includes(' / '));
  if (!(left < 0.5 && right > 0.7) && !(isSlashed && right < 0.5 && left > 0.7)) return text;
  return text.replace(/.+/g, (line) => withoutMarker(line).replace(BETWEEN_SIDES, '\t'));
}

function separatorOf(text: string, language: Language): Separator {
  const lines = firstLines(text);
  const entries = lines.map((line) => withoutArticle(withoutMarker(line.trim()), language));
  const winner = elect(lines.map((line) => firstSeparator(line, language)));
  if (winner !== 'space') return winner;

  // Words that run on from line to line leave one by itself only at the end, or as their label.
  const hasLoneWord = entries.slice(0, -1).some((entry) => !/\s/.test(entry) && !isLabel(entry));
  const areShort = shareOf(entries, (entry) => entry.split(/\s+/).length <= 2) > 0.6;
  return hasLoneWord && areShort ? 'none' : 'space';
}

/** A line votes for the first separator in it, so that the commas of meanings do not count. */
function firstSeparator(line: string, language: Language): Separator | null {
  const unquoted = line.replace(/"[^"]*"/g, 'x');
  if (/^\s*[^\s,;|]+\t/.test(unquoted)) return '\t';
  const unmarked = withoutMarker(unquoted.replace(/^ +/, '').replace(/^(?=[\t;,|])/, 'x'));
  const text = withoutArticle(unmarked, language);
  const found = /[\t;,|]|(?<=\S) {2,}(?=[^\s,;|=–—-])/.exec(text);
  const gloss = GLOSS_MARK.exec(text);
  if (gloss && !(found && found.index < gloss.index)) {
    const [head, tail] = [text.slice(0, gloss.index), text.slice(gloss.index + 1)];
    return isHeading(head) && /^(\s+\p{L}+){3,}$/u.test(tail) ? 'space' : 'none';
  }
  if (isSentence(text.replace(/^\p{Ll}+ /u, ''))) return 'none';
  // A doubled space in the midst of a line of words is a slip, and no column.
  if (/^\S+ \S/.test(text) && !text.includes('   ') && isRunOfWords(text)) return 'space';
  if (found) return found[0].startsWith(' ') ? 'aligned' : (found[0] as Separator);
  if (isHeading(line)) return null;
  return /\S\s+\S/.test(text) ? 'space' : 'none';
}

/** A heading stays whole among spaces, and a line of plain words is cut among any separators. */
function recut(cells: string[], separator: Separator): string[] {
  if (separator === 'space') {
    const labelEnd = cells.slice(0, 12).findIndex((cell) => cell.endsWith(':')) + 1;
    const end = labelEnd || (isHeading(cells.join(' ')) ? cells.length : 1);
    return [cells.slice(0, end).join(' '), ...cells.slice(end)];
  }
  const first = cells[0]?.trim() ?? '';
  if (!isRunOfWords(first) || cells.slice(1).some((cell) => cell.trim())) return cells;
  const words = first.split(/ +/);
  // Where each line is one entry, "hot air balloon" is one too.
  return words.length < (separator === 'none' ? 4 : 3) ? cells : words;
}
