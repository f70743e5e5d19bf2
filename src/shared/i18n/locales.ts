/**
 * What a device can read, each under its own name for itself. `tag` is the variety that its
 * catalogue is written in, and gives dates and numbers where the device names no region.
 */
export const LOCALES = {
  en: { name: 'English', tag: 'en-GB' },
  es: { name: 'Español', tag: 'es-ES' },
  fr: { name: 'Français', tag: 'fr-FR' },
  de: { name: 'Deutsch', tag: 'de-DE' },
};

export type Locale = keyof typeof LOCALES;
export const LOCALE_IDS = Object.keys(LOCALES) as Locale[];

export function isLocale(value: unknown): value is Locale {
  return LOCALE_IDS.includes(value as Locale);
}

export const languageOfTag = (tag: string): string | undefined =>
  tag.toLowerCase().split(/[-_]/)[0];

/** The first that we have of a system's languages, such as `es-MX`, or else English. */
export function chooseLocale(wanted: readonly string[]): Locale {
  return wanted.map(languageOfTag).find(isLocale) ?? 'en';
}

/** The system's own variety of a locale, if it has one: Mexico writes 1,5 as 1.5. */
export function regionalTag(locale: Locale, wanted: readonly string[]): string {
  const own = wanted.find(
    (tag) => languageOfTag(tag) === locale && /^[a-z]+-([A-Z]{2}|\d{3})$/.test(tag),
  );
  return own ?? LOCALES[locale].tag;
}

/** A browser starts with what a guest or a pupil reads, and fetches the whole when it needs more. */
export type Bundle = 'guest' | 'whole';

/** Where the build puts a catalogue, in the page's folder. */
export function cataloguePath(locale: Locale, bundle: Bundle): string {
  return `messages/${locale}.${bundle}.json`;
}
