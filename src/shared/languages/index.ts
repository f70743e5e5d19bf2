import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { type Language as AnyLanguage, makeLanguage } from './language';

/** The languages that a table can play in, by id. */
export const LANGUAGES = {
  en: makeLanguage('en', en),
  es: makeLanguage('es', es),
  fr: makeLanguage('fr', fr),
};

export type LanguageId = keyof typeof LANGUAGES;
export type Language = AnyLanguage<LanguageId>;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** The language of whatever names none, as no released game, list or client does. */
export const DEFAULT_LANGUAGE: Language = LANGUAGES.en;

/** Every letter that a card of any language bears. */
export const ALL_LETTERS: readonly string[] = [
  ...new Set(Object.values(LANGUAGES).flatMap(({ alphabet }) => alphabet)),
];

export function isLanguageId(value: unknown): value is LanguageId {
  return LANGUAGE_IDS.includes(value as LanguageId);
}

/** A client or a command may omit the language, and earlier releases stored none: that is English. */
export interface InLanguage {
  language?: LanguageId;
}

export function languageIn({ language }: InLanguage): Language {
  return LANGUAGES[language ?? DEFAULT_LANGUAGE.id];
}

/** The language that a table with these rules plays in. */
export function languageOf(rules: { dictionary: InLanguage }): Language {
  return languageIn(rules.dictionary);
}
