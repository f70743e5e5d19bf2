import { useEventListener } from '@vueuse/core';
import { type ComputedRef, onScopeDispose, watch } from 'vue';
import { languageOfTag } from '@shared/i18n/locales';
import { localeTag, type Message, partsOf, say } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
import { usePreferences } from '@renderer/ui/preferences';
import { type Spoken, useSpeech } from '@renderer/ui/speech';
import { wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import type { GameUi } from '@renderer/table/game-ui';
import { describeEntry } from '@renderer/table/panels/log';
import { useMatch } from '@renderer/table/use-match';
import type { Cue } from './cues';

/** What became of a word, a new wild card, and the result. Everybody in the room may hear these. */
const isWorthSaying = (entry: LogEntry): boolean =>
  'word' in entry || entry.type === 'turned-wild' || entry.type === 'game-over';

/** A sentence whose word is of another language is said in two voices. */
function inVoices(line: Message): Spoken[] {
  const lang = wordLanguage().tag;
  if (lang === languageOfTag(localeTag())) return [say(line)];
  return partsOf(line)
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
    .map(({ text, tag }) => (tag === 'word' ? { text, lang } : text));
}

/** Speaks the turn and each word played, for a device that has asked for it. */
export function useReadingAloud(cue: ComputedRef<Cue | null>, ui: () => GameUi): void {
  const table = useTable();
  const preferences = usePreferences();
  const { names } = useMatch();
  const { speak, hush, wake } = useSpeech();

  useEventListener(['click', 'keydown'], () => preferences.readAloud && wake(), { passive: true });
  onScopeDispose(hush);

  table.onEvents((events) => {
    if (!preferences.readAloud) return;
    const lines = events
      .filter(isWorthSaying)
      .flatMap((entry) => describeEntry(entry, names.value, ui()) ?? []);
    speak(...lines.flatMap(inVoices));
  });

  watch(
    () => cue.value?.key,
    () => preferences.readAloud && cue.value && speak(cue.value.text),
    { immediate: true, flush: 'post' },
  );
}
