import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cataloguePath, chooseLocale, type Locale, LOCALES } from '@shared/i18n/locales';
import { catalogueOf, type Code, type Message, message, sayIn, type Values } from '@shared/i18n';
import { ENGLISH } from '@shared/i18n/en';

export const LOCALE_TAG = /^[a-z]{2,3}(-([A-Z]{2}|\d{3}))?$/;

type Catalogue = ReturnType<typeof catalogueOf>;

// What the main process writes for the host follows the call that asks for it, or else the
// desktop's window. The wire and the command use @shared/i18n, in English.
let catalogue = catalogueOf('en', LOCALES.en.tag, ENGLISH);
const callers = new AsyncLocalStorage<Catalogue>();
const patterns = new Map<Locale, typeof ENGLISH>([['en', ENGLISH]]);

function load(pageDir: string, locale: Locale, tag: string): Catalogue {
  const file = join(pageDir, cataloguePath(locale, 'whole'));
  const read = patterns.get(locale) ?? JSON.parse(readFileSync(file, 'utf8'));
  patterns.set(locale, read);
  return catalogueOf(locale, tag, read);
}

export function setHostLocale(pageDir: string, locale: Locale, tag: string): void {
  catalogue = load(pageDir, locale, tag);
}

/** Runs `work`, and whatever it awaits, in a caller's locale. */
export function inLocale<Result>(
  pageDir: string,
  tag: string | undefined,
  work: () => Result,
): Result {
  return tag ? callers.run(load(pageDir, chooseLocale([tag]), tag), work) : work();
}

function current(): Catalogue {
  return callers.getStore() ?? catalogue;
}

/** Such as `en-US`. */
export function localeTag(): string {
  return current().tag;
}

export function say(said: Message): string {
  return sayIn(current(), said);
}

export function t<Of extends Code>(code: Of, ...values: Values<Of>): string {
  return say(message(code, ...values));
}
