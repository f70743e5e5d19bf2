import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';
import type { SkipReason } from '@shared/library/import';
import { isListWord, listWordOf } from '@shared/library/list-entry';
import { closeUpForms, formsIn } from './forms';
import { isGroupLabel, isHeading, isLabel, isLabelled, isNoticeLabel, isSentence } from './labels';
import { withoutMarkup } from './markup';
import { isCapitalised, shareOf } from './rows';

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

/** Whether the dictionary of a list's language has a word, as cards spell it. */
export type Knows = (word: string) => boolean;

/** How a list is written, which settles what a doubtful line means. */
export interface Style {
  language: Language;
  /** Otherwise a hyphen that touches the start of a word marks an ending, such as -ing. */
  dashIsBullet: boolean;
  /** Most entries have a capital, so one is no sign of a heading. */
  hasCapitals: boolean;
  /** Most entries are a word and its meaning, so "Test: an exam" is one too. */
  isGlossary: boolean;
}

/** For a cell that is judged by itself. */
const ANY_STYLE = { dashIsBullet: true, hasCapitals: true, isGlossary: true };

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

/** "el perro" is *perro*. A longer phrase keeps its article. */
export function withoutArticle(text: string, { spelling: { articles } }: Language): string {
  if (!articles) return text;
  return text.replace(
    new RegExp(`^${articles}(?=\\p{L}{2,64} ?(?:$|[\\t;,|:=(/–—]|- ))`, 'iu'),
    '',
  );
}

/** Going by the cells that hold a list's words. */
export function styleOf(texts: string[], language: Language): Style {
  const entries = texts.filter((text) => !isHeading(text) && !isLabelled(text));
  const glossed = entries.filter((text) => GLOSS_MARK.test(withoutMarker(text)));
  return {
    language,
    dashIsBullet: shareOf(texts, (text) => text.startsWith('-')) > 0.7,
    hasCapitals: shareOf(entries, isCapitalised) > 0.5,
    isGlossary: glossed.length > Math.max(1, entries.length / 2),
  };
}

function sampleEntries(text: string, language = DEFAULT_LANGUAGE): Entry[] {
  return entriesIn(text.slice(0, 2 * MAX_ENTRY_LENGTH), { ...ANY_STYLE, language });
}

/** Whether a cell is one word, whatever number or bullet it has. */
export function isOneWord(text: string): boolean {
  const [first, ...others] = sampleEntries(text);
  return !!first && 'word' in first && others.every((each) => 'word' in each && each.isFurtherForm);
}

/** Whether a cell has words and nothing else, as "verb | coat" does in a list with commas. */
export function isOnlyWords(text: string, language: Language): boolean {
  return shareOf(sampleEntries(text, language), (entry) => 'word' in entry) === 1;
}

/** The share of these cells that begin with a word of the language. */
export function knownShare(texts: string[], language: Language, knows: Knows): number {
  return shareOf(texts, (text) => {
    const [first] = sampleEntries(text, language);
    return !!first && 'word' in first && knows(first.word);
  });
}

/** The entries in a cell or a line. Numbers and signs alone give none. */
export function entriesIn(cell: string, style: Style): Entry[] {
  if (cell.length > 1 && cell.length <= MAX_WORD_LENGTH && style.language.isPlain(cell)) {
    return [{ text: cell, word: cell, written: cell }];
  }
  return cell
    .split(/[\r\n]+/)
    .flatMap(groupsIn)
    .flatMap((line) => {
      const { heading, list, notes } = takeApart(tidied(line), style);
      const entries = list.split(/[,;|\t•·、，]/).flatMap((piece) => {
        const note = notes?.get(piece.trim());
        return entriesOfPiece(piece.trim(), style).map((entry) => ({ ...entry, note }));
      });
      return heading ? [{ text: heading, skip: 'heading' }, ...entries] : entries;
    });
}

/** A label may stand in the midst of a line: "cat, dog. Challenge: horse". */
function groupsIn(line: string): string[] {
  const next = /\. +(\p{Lu}[\p{L} ]{1,30}):/u.exec(line);
  if (!next || !isGroupLabel(next[1] ?? '')) return [line];
  return [line.slice(0, next.index), line.slice(next.index + 1)];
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
function takeApart(line: string, style: Style): Parts {
  const text = withoutMarker(line);
  const isUnmarked = text === line;
  const [, title = '', numbered = ''] = /^(.{1,120}?) (1[.)] \S+ 2[.)] .*)/.exec(text) ?? [];
  if (isHeading(title)) return { heading: title, list: numbersAsCommas(numbered) };

  const dashed = text.split(/ [-–—] /);
  const isChain = dashed.length > (style.isGlossary ? 3 : 2);
  if (isChain && shareOf(dashed, (piece) => isOnlyWords(piece, style.language)) > 0.7) {
    return { list: dashed.join(',') };
  }

  const mark = GLOSS_MARK.exec(text.slice(0, MAX_ENTRY_LENGTH));
  const head = text.slice(0, mark?.index).trim();
  const [, word = '', sentence = ''] = /^(\S+) +(.*)/.exec(text) ?? [];
  const isGlossed = mark && mark.index <= word.length + 1;
  const goesOn = /^[\p{L}'’]+$/u.test(word) && !isGlossed && isSentence(sentence);
  if (goesOn && (!isCapitalised(word) || sentence.toLowerCase().includes(word.toLowerCase()))) {
    return { list: word, notes: new Map([[word, sentence]]) };
  }
  if (!mark || /[,;]/.test(head)) {
    const namesGroup =
      isUnmarked && !style.hasCapitals && !/[,;]/.test(text) && isCapitalised(text);
    const isTitle = isHeading(line) || (namesGroup && isGroupLabel(text));
    return isTitle ? { heading: line, list: '' } : { list: numbersAsCommas(text) };
  }

  const tail = text.slice(mark.index + mark[0].length).trim();
  const mayBeLabel = isUnmarked && isCapitalised(head);
  const isLabelHere = mayBeLabel && mark[0] === ':' && !style.isGlossary;
  if (isLabelHere && isNoticeLabel(head)) return { heading: line, list: '' };
  const isList = (isLabelHere && isGroupLabel(head)) || startsWithThreeWords(tail, style.language);
  if (mark[0] === ':' && isList)
    return { heading: head, list: numbersAsCommas(tail).replaceAll(':', ',') };

  const isBlankToFill = isUnmarked && /^_*$/.test(tail);
  if (isHeading(head) || (mayBeLabel && isLabel(head)) || isBlankToFill) {
    return { heading: line, list: '' };
  }
  if (!/[([]/.test(mark[0])) return { list: head, notes: new Map([[head, tail]]) };
  // In "cat (noun), dog (noun)" the list goes on after the brackets.
  return { list: text.replace(/\s[([][^()[\]]*[)\]]/g, ''), notes: bracketedNotes(text) };
}

function startsWithThreeWords(text: string, language: Language): boolean {
  const pieces = text.slice(0, MAX_ENTRY_LENGTH).split(/[,;.]/, 3);
  const isWord = (piece: string): boolean => /^[\p{L}'’]+$/u.test(withoutArticle(piece, language));
  return pieces.length === 3 && pieces.every((piece) => isWord(piece.trim()));
}

function bracketedNotes(text: string): Map<string, string> {
  const found = text.matchAll(/(?:^|[,;|])([^,;|()[\]]{1,80})\s[([]([^()[\]]*)[)\]]/g);
  return new Map([...found].map(([, piece = '', note = '']) => [piece.trim(), note.trim()]));
}

/** "cat 2. dog 3. fish" is three entries. */
function numbersAsCommas(text: string): string {
  return text.replace(/\s\d{1,4}[.)]\s/g, ',');
}

function entriesOfPiece(text: string, { language, dashIsBullet, hasCapitals }: Style): Entry[] {
  if (text.length > MAX_ENTRY_LENGTH) {
    return [{ text, skip: text.includes(' ') ? 'phrase' : 'long' }];
  }
  const visible = mendAccents(text).replace(/\s/g, ' ').replace(INVISIBLE, '');
  const unmarked = withoutMarker(dashIsBullet ? visible.replace(/^-/, '') : visible);
  const entry = unmarked.replace(FOOTNOTE_MARK, '').replace(/^["'‘“*_\s]+|["'’”*_.\s]+$/g, '');
  // Among small letters, an article with a capital begins a title.
  const noun = hasCapitals || !isCapitalised(entry) ? withoutArticle(entry, language) : entry;
  return formsIn(noun).flatMap((form, index) => {
    const judged = judge(text, form, language);
    return judged && index > 0 ? { ...judged, isFurtherForm: true } : (judged ?? []);
  });
}

function judge(text: string, form: string, language: Language): Entry | null {
  const bare = form.replace(WRAPPING, '');
  if (!/\p{L}/u.test(bare)) return null;

  // Signs would fold into letters (™ into tm), and so would Cyrillic read as Windows-1252.
  const word = listWordOf(bare.replace(/(?![`´])\p{S}/gu, '?'), language);
  const isGarbled = /^[\xc0-\xff]+$/.test(bare) && bare.length > (language.hasAccents ? 2 : 1);
  if (isGarbled) return { text, skip: 'script' };
  if (!isListWord(word, language)) {
    const fault = FAULTS.find(([, pattern]) => pattern.test(foldWord(word)));
    return { text, skip: fault?.[0] ?? 'symbol' };
  }
  if (word.length < 2) return { text, skip: 'short' };
  return word.length > MAX_WORD_LENGTH ? { text, skip: 'long' } : { text, word, written: bare };
}

/** Turns "cafÃ©" back into "café": UTF-8 that some program once read as Windows-1252. */
function mendAccents(text: string): string {
  return text.replace(/[ÂÃ][\xa0-\xbf]/g, (pair) => Buffer.from(pair, 'latin1').toString());
}
