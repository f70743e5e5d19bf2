import { shallowReactive, watchEffect } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { DEFAULT_LANGUAGE, type Language, type LanguageId, languageOf } from '@shared/languages';
import { MOST_SPELLINGS_ASKED, spelled, type Spellings } from '@shared/languages/words';
import { showWordsIn, wordLanguage } from './word-language';

/** Null when there is nobody to ask just now. */
export type SpellingSource = (words: string[], language: LanguageId) => Promise<Spellings | null>;

const keyOf = (word: string, { id }: Language): string => `${id} ${word}`;

const known = shallowReactive(new Map<string, string>());
const asked = new Set<string>();
/** What this redraw has lacked so far, to be asked for together. */
const lacking = new Map<Language, Set<string>>();
let source: SpellingSource = async () => null;

export function askSpellingsOf(given: SpellingSource): void {
  source = given;
}

export function learnSpellings(spellings: Spellings | undefined, language: Language): void {
  for (const [word, spelling] of Object.entries(spellings ?? {}))
    known.set(keyOf(word, language), spelling);
}

/** The default language's words are written as its cards are. */
function isWorthAsking(word: string, language: Language): boolean {
  return (
    language !== DEFAULT_LANGUAGE && language.isPlain(word) && !known.has(keyOf(word, language))
  );
}

/** Settles when the words can be written out, or as well as they are going to be. */
export async function fetchSpellings(words: readonly string[], language: Language): Promise<void> {
  const unknown = words.filter((word) => isWorthAsking(word, language));
  while (unknown.length > 0) {
    const batch = unknown.splice(0, MOST_SPELLINGS_ASKED);
    const found = await source(batch, language.id);
    for (const word of batch) {
      if (found) known.set(keyOf(word, language), spelled(word, found));
      asked.delete(keyOf(word, language));
    }
  }
}

function askSoon(word: string, language: Language): void {
  if (asked.has(keyOf(word, language))) return;
  asked.add(keyOf(word, language));
  if (lacking.size === 0) queueMicrotask(askForLacking);
  lacking.set(language, (lacking.get(language) ?? new Set<string>()).add(word));
}

function askForLacking(): void {
  for (const [language, words] of lacking) void fetchSpellings([...words], language);
  lacking.clear();
}

/** A word's true spelling: *árbol* for `arbol`. One not met before is redrawn when the host says. */
export function writtenOut(word: string): string {
  const language = wordLanguage();
  if (isWorthAsking(word, language)) askSoon(word, language);
  return known.get(keyOf(word, language)) ?? word;
}

/** As a sentence names a word: ÁRBOL. */
export function inCapitals(word: string): string {
  return wordLanguage().capitals(writtenOut(word));
}

/** Shows words as a finished game had them, whatever table this device is at now. */
export function useRecordWords(record: () => GameRecord): void {
  showWordsIn(() => languageOf(record().rules));
  watchEffect(() => learnSpellings(record().spellings, languageOf(record().rules)));
}
