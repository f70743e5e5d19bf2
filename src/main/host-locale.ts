import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cataloguePath, type Locale, LOCALES } from '@shared/i18n/locales';
import { catalogueOf, type Code, type Message, message, sayIn, type Values } from '@shared/i18n';
import { ENGLISH } from '@shared/i18n/en';

// What the main process writes for the person at this computer follows their window: menus,
// dialogs, exports and the score book. The wire and the command use @shared/messages, in English.
let catalogue = catalogueOf('en', LOCALES.en.tag, ENGLISH);

export function setHostLocale(pageDir: string, locale: Locale, tag: string): void {
  const file = join(pageDir, cataloguePath(locale, 'whole'));
  const patterns = locale === 'en' ? ENGLISH : JSON.parse(readFileSync(file, 'utf8'));
  catalogue = catalogueOf(locale, tag, patterns);
}

export function say(said: Message): string {
  return sayIn(catalogue, said);
}

export function t<Of extends Code>(code: Of, ...values: Values<Of>): string {
  return say(message(code, ...values));
}
