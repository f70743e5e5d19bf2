import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { type Locale, LOCALES } from './locales';
import { ENGLISH } from './en';

export type Code = keyof typeof ENGLISH;
export type Patterns = Partial<Record<Code, string>>;

/** One locale's sentences. */
export interface Catalogue {
  locale: Locale;
  /** The variety whose numbers and dates are written, such as `es-MX`. */
  tag: string;
  /** A phone's catalogue lacks the host's and the teacher's sentences. */
  patternOf(code: Code): string | undefined;
}

export function catalogueOf(locale: Locale, tag: string, patterns: Patterns): Catalogue {
  const patternOf = (code: Code): string | undefined =>
    Object.hasOwn(patterns, code) ? patterns[code] : undefined;
  return { locale, tag, patternOf };
}

const builtIn = catalogueOf('en', LOCALES.en.tag, ENGLISH);
let current = (): Catalogue => builtIn;

/** For a page. `source` is asked for every sentence, so that Vue sees what depends on it. */
export function readFrom(source: () => Catalogue): void {
  current = source;
}

/** What to hand to `Intl`, for a date or a number outside a sentence. */
export function localeTag(): string {
  return current().tag;
}

/** A list is read out as "A, B and C". Text is shown as it is, and is never parsed. */
export type Value = string | number | Message | readonly (string | Message)[];

/** Something to say, as facts. It is sent and stored like this, and becomes a sentence on a screen. */
export interface Message {
  code: Code;
  values?: Record<string, Value>;
}

interface ValueTypes {
  ICUArgument: Value;
  ICUNumberArgument: number;
  ICUDateArgument: number;
}

/** Where the code is one of several, the values of them all. */
type ValuesOf<Of extends Code> = {
  [Each in Of]: (values: GetICUArgs<(typeof ENGLISH)[Each], ValueTypes>) => void;
}[Of] extends (values: infer All) => void
  ? All
  : never;

/** What must follow a code: every value that its sentence names, or nothing. */
export type Values<Of extends Code> = keyof ValuesOf<Of> extends never ? [] : [ValuesOf<Of>];

/** A code whose sentence needs no values. */
export type PlainCode = { [Each in Code]: Values<Each> extends [] ? Each : never }[Code];

/** A stretch of a sentence, with the `<tag>` round it if it has one. */
export interface Part {
  text: string;
  tag?: string;
}

export function message<Of extends Code>(code: Of, ...[values]: Values<Of>): Message {
  return { code, values: values as Message['values'] };
}

/** A code's sentence. */
export function t<Of extends Code>(code: Of, ...values: Values<Of>): string {
  return say(message(code, ...values));
}

export function say(said: Message): string {
  return sayIn(current(), said);
}

export function sayIn(catalogue: Catalogue, said: Message): string {
  return partsIn(catalogue, said)
    .map(({ text }) => text)
    .join('');
}

export function partsOf(said: Message): Part[] {
  return partsIn(current(), said);
}

/** A newer host, or a record that it wrote, may use a code or values that this version lacks. */
function partsIn(catalogue: Catalogue, said: Message): Part[] {
  try {
    return formatParts(catalogue, said);
  } catch {
    return [{ text: catalogue.patternOf('unknownMessage') ?? said.code }];
  }
}

function formatParts(catalogue: Catalogue, { code, values = {} }: Message): Part[] {
  const pattern = catalogue.patternOf(code);
  if (pattern === undefined) throw new Error(`No sentence has the code ${code}.`);
  if (!/[{<]/.test(pattern)) return [{ text: pattern }];
  const { format, tags } = compile(pattern, catalogue.tag);
  const plain = Object.entries(values).map(([name, value]) => [name, plainValue(catalogue, value)]);
  const parts = format<Part>({ ...Object.fromEntries(plain), ...tags });
  return [parts].flat().map((part) => (typeof part === 'string' ? { text: part } : part));
}

interface Compiled {
  format: IntlMessageFormat['format'];
  tags: Record<string, (inside: unknown[]) => Part>;
}

const compiled = new Map<string, Compiled>();

function compile(pattern: string, locale: string): Compiled {
  const key = `${locale} ${pattern}`;
  const known = compiled.get(key);
  if (known) return known;
  const tags: Compiled['tags'] = {};
  for (const [, tag = ''] of pattern.matchAll(/<(\w+)>/g)) {
    tags[`tag-${tag}`] = (inside) => ({ tag, text: inside.join('') });
  }
  // Tags and values are looked up together, and `<word>{word}</word>` needs them apart.
  const prefixed = pattern.replace(/<(\/?)(\w+)>/g, '<$1tag-$2>');
  const made = { format: new IntlMessageFormat(prefixed, locale).format, tags };
  compiled.set(key, made);
  return made;
}

function plainValue(catalogue: Catalogue, value: Value): string | number {
  if (typeof value !== 'object') return value;
  if ('code' in value) return sayIn(catalogue, value);
  // A list is part of our sentence, so it is joined as the catalogue is written, in any region.
  const list = new Intl.ListFormat(LOCALES[catalogue.locale].tag);
  return list.format(value.map((item) => String(plainValue(catalogue, item))));
}
