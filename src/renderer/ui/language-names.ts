import { DEFAULT_LANGUAGE, isLanguageId, type Language, LANGUAGES } from '@shared/languages';
import { localeTag, t } from '@shared/i18n';
import { locale } from './locale';
import { usePreferences } from './preferences';

/** The words that go with what this device reads. Null where we have none, as for German. */
export function readersLanguage(): Language | null {
  return isLanguageId(locale.value) ? LANGUAGES[locale.value] : null;
}

/** The words that this device last hosted a table in, or else those that go with what it reads. */
export function usualLanguage(): Language {
  const { tableLanguage } = usePreferences();
  return tableLanguage ? LANGUAGES[tableLanguage] : (readersLanguage() ?? DEFAULT_LANGUAGE);
}

/** The words that this device last played alone in, or else its tables'. */
export function soloLanguage(): Language {
  const chosen = usePreferences().soloLanguage;
  return chosen ? LANGUAGES[chosen] : usualLanguage();
}

/** What this device's reader calls a language: "Spanish", "espagnol". */
export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames(localeTag(), { type: 'language' }).of(tag) ?? tag;
}

/** "Words in Spanish". */
export function describeWords({ tag }: Language): string {
  return t('wordsIn.language', { language: nameOfLanguage(tag) });
}

/** The same, or null for the reader's own language, which goes without saying. */
export function describeForeignWords(language: Language): string | null {
  return language === readersLanguage() ? null : describeWords(language);
}

/** "WordSpiel · Words in Spanish", or only "WordSpiel" for whoever reads Spanish. */
export function withForeignWords(text: string, language: Language): string {
  const words = describeForeignWords(language);
  return words ? `${text} · ${words}` : text;
}

/** For a reader whose own language no table can play in. */
export function explainNoWords(): string | undefined {
  if (readersLanguage()) return undefined;
  return t('wordsIn.notYours', { language: nameOfLanguage(locale.value) });
}
