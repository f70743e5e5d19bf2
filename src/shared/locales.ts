/**
 * What a device can read, each under its own name for itself. Where the device's settings name no
 * region, `tag` says how dates, numbers and lists are written.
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

const languageOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

/** The first that we have of a system's languages, such as `es-MX`, or else English. */
export function chooseLocale(wanted: readonly string[]): Locale {
  return wanted.map(languageOf).find(isLocale) ?? 'en';
}

/** The system's own variety of a locale, if it has one: Mexico writes 1,5 as 1.5. */
export function regionalTag(locale: Locale, wanted: readonly string[]): string {
  const own = wanted.find((tag) => languageOf(tag) === locale && /^\w+-[A-Z\d]{2,3}$/.test(tag));
  return own ?? LOCALES[locale].tag;
}
