import { onScopeDispose, shallowReactive } from 'vue';
import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';

/** The table's first, then that of whatever has opened over it. */
const sources = shallowReactive<(() => Language)[]>([]);

/** The language of the words in front of the player: a table's, a puzzle's or an old game's. */
export function wordLanguage(): Language {
  return sources.at(-1)?.() ?? DEFAULT_LANGUAGE;
}

/** Makes it this one, for as long as the calling component lasts. */
export function showWordsIn(source: () => Language): void {
  sources.push(source);
  onScopeDispose(() => sources.splice(sources.indexOf(source), 1));
}
