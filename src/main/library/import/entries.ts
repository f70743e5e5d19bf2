import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';
import type { SkipReason } from '@shared/library/word-import';
import { withoutArticles } from './articles';
import { closeUpForms, formsIn } from './forms';
import { isHeading, isLabel } from './labels';
import { withoutMarkup } from './markup';

/** A piece of a cell: a word, or the reason that it is none. */
export type Entry = { text: string } & (Found | { skip: SkipReason });

export interface Found {
  word: string;
  /** The word as the file has it, capitals and accents included. */
  written: string;
  /** The sentence or meaning that follows it in its cell. */
  note?: string;
  /** It shares its entry with the word before: the "women" of "woman/women". */
  isFurtherForm?: boolean;
}

/** Nothing longer is looked into, which keeps every pattern below quick. */
const MAX_ENTRY_LENGTH = 200;
const MAX_TIDIED_LENGTH = 2000;

/** "1.", "(2)", "3 -", "a)", "iv.", "[x]", or any sign that serves as a bullet. */
const MARKER =
  /^(?:[(#[]?\d{1,7}(?:\.\d{1,3})*(?:[.):\]]|\s?[-–—]\s|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))|\[[ x]?\]|[^\p{L}\p{N}\s"'‘“`(#/-]{1,3}|-{1,2}(?=\s))\s*/iu;

/** What parts a word from its meaning, or a heading from its words. */
export const GLOSS_MARK = /\s[-–=]\s|\s?[—→=]|\s->|:|\s[([](?!\p{L}+-?\)\p{L})/u;

const INVISIBLE = /[\p{Cf}\p{Cc}\uFE0F]/gu;
const WRAPPING = /^[\s"'‘“„«¿¡([{*_`]+|[\s"'’”“»)\]}*_`.,;!?…]+$/g;
const FOOTNOTE_MARK =
  /(?<=[\p{L})]) ?(?:[*†‡§¹²³⁰⁴-⁹]+|\[\^?\d{1,3}\]|\(\d{1,3}\)$|\^\d{1,3})(?!\p{L})/gu;

const FAULTS: [SkipReason, RegExp][] = [
  ['script', /[^\P{L}a-z]/u],
  ['phrase', /\s/],
  ['hyphen', /\p{Pd}/u],
  ['apostrophe', /['’‘`]/],
  ['digit', /\p{N}/u],
];

export function withoutMarker(text: string): string {
  // Twice, for "- [ ] word" and "• 1. word".
  return text.replace(MARKER, '').replace(MARKER, '');
}

/** Whether a cell is one word, whatever number or bullet it has. */
export function isOneWord(text: string): boolean {
  const [first, ...others] = entriesIn(text.slice(0, 2 * MAX_ENTRY_LENGTH), true);
  return !!first && 'word' in first && others.every((each) => 'word' in each && each.isFurtherForm);
}

/** Whether a cell has words and nothing else, as "verb | coat" does in a list with commas. */
export function isOnlyWords(text: string): boolean {
  const entries = [...entriesIn(text, true)];
  return entries.length > 0 && entries.every((entry) => 'word' in entry);
}

/**
 * The entries in a cell or a line. Numbers and signs alone give none. A hyphen that touches the
 * start of a word is a bullet only if `dashIsBullet`; otherwise it marks an ending, such as -ing.
 */
export function* entriesIn(
  cell: string,
  dashIsBullet: boolean,
  language = DEFAULT_LANGUAGE,
): Generator<Entry> {
  if (cell.length > 1 && cell.length <= MAX_WORD_LENGTH && language.isPlain(cell)) {
    return yield { text: cell, word: cell, written: cell };
  }
  for (const [line] of cell.matchAll(/[^\n]+/g)) {
    const { heading, list, notes } = takeApart(tidied(line));
    if (heading) yield { text: heading, skip: 'heading' };
    for (const [piece] of list.matchAll(/[^,;|\t•·、，]+/g)) {
      const note = notes?.get(piece.trim());
      for (const entry of entriesOfPiece(piece.trim(), dashIsBullet, language)) {
        yield note && 'word' in entry ? { ...entry, note } : entry;
      }
    }
  }
}

/** A text file was tidied as a whole, but a workbook's cells were not. */
function tidied(line: string): string {
  return (
    line.length > MAX_TIDIED_LENGTH ? line : closeUpForms(withoutMarkup(line.normalize()))
  ).trim();
}

interface Parts {
  heading?: string;
  list: string;
  /** By the piece of the list that each one follows. */
  notes?: Map<string, string>;
}

/** Finds the words in "island - land in the sea" and in "Week 1: cat, dog". */
function takeApart(line: string): Parts {
  const text = withoutMarker(line);
  const mark = GLOSS_MARK.exec(text.slice(0, MAX_ENTRY_LENGTH));
  const head = text.slice(0, mark?.index);
  if (!mark || /[,;]/.test(head)) {
    return isHeading(line) ? { heading: line, list: '' } : { list: numbersAsCommas(text) };
  }
  const tail = text.slice(mark.index + mark[0].length).trim();
  const isList = /^(\p{L}+[,;] ?){2}\p{L}+([,;.]|$)/u.test(tail.slice(0, MAX_ENTRY_LENGTH));
  if (mark[0] === ':' && isList) return { heading: head, list: tail };

  const isTopic = isHeading(head) || (text === line && isLabel(head) && /^\p{Lu}/u.test(head));
  const isBlankToFill = text === line && /^_*$/.test(tail);
  if (isTopic || isBlankToFill) return { heading: line, list: '' };
  if (!/[([]/.test(mark[0])) return { list: head, notes: new Map([[head.trim(), tail]]) };
  // In "cat (noun), dog (noun)" the list goes on after the brackets.
  return { list: text.replace(/\s[([][^()[\]]*[)\]]/g, ''), notes: bracketedNotes(text) };
}

function bracketedNotes(text: string): Map<string, string> {
  const found = text.matchAll(/(?:^|[,;|])([^,;|()[\]]{1,80})\s[([]([^()[\]]*)[)\]]/g);
  return new Map([...found].map(([, piece = '', note = '']) => [piece.trim(), note.trim()]));
}

/** "cat 2. dog 3. fish" is three entries. */
function numbersAsCommas(text: string): string {
  return text.replace(/\s\d{1,4}[.)]\s/g, ',');
}

function entriesOfPiece(text: string, dashIsBullet: boolean, language: Language): Entry[] {
  if (text.length > MAX_ENTRY_LENGTH) {
    return [{ text, skip: text.includes(' ') ? 'phrase' : 'long' }];
  }
  const visible = mendAccents(text).replace(/\s/g, ' ').replace(INVISIBLE, '');
  const unmarked = withoutMarker(dashIsBullet ? visible.replace(/^-/, '') : visible);
  const entry = unmarked.replace(FOOTNOTE_MARK, '').replace(/^["'‘“*_\s]+|["'’”*_.\s]+$/g, '');
  return formsIn(withoutArticles(entry, language)).flatMap((form, index) => {
    const judged = judge(text, form, language);
    return judged && index > 0 ? { ...judged, isFurtherForm: true } : (judged ?? []);
  });
}

function judge(text: string, form: string, language: Language): Entry | null {
  const bare = form.replace(WRAPPING, '');
  if (!/\p{L}/u.test(bare)) return null;

  // Signs would fold into letters (™ into tm), and so would Cyrillic read as Windows-1252.
  const word = language.fold(bare.replace(/\p{S}/gu, '?'));
  const isGarbled = /^[\xc0-\xff]+$/.test(bare) && bare.length > (language.hasAccents ? 2 : 1);
  if (isGarbled) return { text, skip: 'script' };
  if (!language.isPlain(word)) {
    const bareOfAccents = foldWord(word);
    return {
      text,
      skip: FAULTS.find(([, pattern]) => pattern.test(bareOfAccents))?.[0] ?? 'symbol',
    };
  }
  if (word.length < 2) return { text, skip: 'short' };
  return word.length > MAX_WORD_LENGTH ? { text, skip: 'long' } : { text, word, written: bare };
}

/** Turns "cafÃ©" back into "café": UTF-8 that some program once read as Windows-1252. */
function mendAccents(text: string): string {
  return text.replace(/[ÂÃ][\xa0-\xbf]/g, (pair) => Buffer.from(pair, 'latin1').toString());
}
