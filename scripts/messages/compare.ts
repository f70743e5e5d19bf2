import { IntlMessageFormat } from 'intl-messageformat';
import type { Locale } from '../../src/shared/i18n/locales';
import type { Part } from './parts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** What a sentence takes from the code that says it. */
interface Needs {
  /** Such as `{name}`, `<word>` and `{level} = easy`. A translation has exactly the English ones. */
  marks: Set<string>;
  /** The values that must be numbers. */
  numbers: Set<string>;
}

/** The parser's numbers for the kinds of element, whose names it does not pass on. */
const KIND = { literal: 0, number: 2, select: 5, plural: 6, tag: 8 };

/** Choosing by a card’s letter, as between “a” and “an”, is each language’s own affair. */
const GRAMMAR_KEY = /^(other|\p{Lu})$/u;

function needsOf(
  elements: Elements,
  needs: Needs = { marks: new Set(), numbers: new Set() },
): Needs {
  for (const element of elements) {
    if (element.type === KIND.literal || !('value' in element)) continue;
    const { type, value } = element;
    needs.marks.add(type === KIND.tag ? `<${value}>` : `{${value}}`);
    if (type === KIND.number || type === KIND.plural) needs.numbers.add(value);
    if ('children' in element) needsOf(element.children, needs);
    for (const [key, option] of Object.entries('options' in element ? element.options : {})) {
      if (type === KIND.select && !GRAMMAR_KEY.test(key)) needs.marks.add(`{${value}} = ${key}`);
      needsOf(option.value, needs);
    }
  }
  return needs;
}

const without = (all: Iterable<string>, taken: Iterable<string>): string[] => {
  const known = new Set(taken);
  return [...all].filter((each) => !known.has(each));
};

/** What is wrong with one translated sentence. */
export function faultsOf(english: string, translated: string, locale: Locale): string[] {
  if (!translated.trim()) return ['is empty'];
  if (translated.includes("'")) return ['has a straight apostrophe, which escapes: write ’'];
  let found: Needs;
  try {
    found = needsOf(new IntlMessageFormat(translated, locale).getAst());
  } catch (error) {
    return [`is not well-formed: ${String(error)}`];
  }
  const wanted = needsOf(new IntlMessageFormat(english, 'en').getAst());
  return [
    ...without(wanted.marks, found.marks).map((mark) => `lacks ${mark}`),
    ...without(found.marks, wanted.marks).map((mark) => `has ${mark}, and the English has not`),
    ...without(found.numbers, wanted.numbers).map(
      (name) => `counts {${name}}, which the English does not mark as a number`,
    ),
  ];
}

function faultsOfPart(english: Part, part: Part | undefined, locale: Locale): string[] {
  if (!part) return ['is missing'];
  return [
    ...without(english.exportNames, part.exportNames).map((name) => `must export ${name}`),
    ...without(Object.keys(part.patterns), Object.keys(english.patterns)).map(
      (code) => `${code} is not in the English file`,
    ),
    ...Object.entries(english.patterns).flatMap(([code, pattern]) => {
      const translated = part.patterns[code];
      if (translated === undefined) return [`${code} is missing: ${pattern}`];
      return faultsOf(pattern, translated, locale).map((fault) => `${code} ${fault}`);
    }),
  ];
}

/** Every way in which a translation does not match the English, a line each. */
export function compareCatalogues(english: Part[], translated: Part[], locale: Locale): string[] {
  const byPath = new Map(translated.map((part) => [part.path, part]));
  const at = (path: string, fault: string): string => `${path.replace('*', locale)}: ${fault}`;
  const englishPaths = english.map(({ path }) => path);
  return [
    ...english.flatMap((part) =>
      faultsOfPart(part, byPath.get(part.path), locale).map((fault) => at(part.path, fault)),
    ),
    ...without(byPath.keys(), englishPaths).map((path) => at(path, 'has no English file')),
  ];
}
