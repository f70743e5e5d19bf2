import { useEventListener } from '@vueuse/core';
import { type ComputedRef, onScopeDispose, watch } from 'vue';
import type { LogEntry } from '@shared/views';
import { usePreferences } from '@renderer/kit/preferences';
import { useSpeech } from '@renderer/kit/speech';
import { useTable } from '@renderer/session/table';
import type { GameUi } from '@renderer/table/game-ui';
import { describeEntries } from '@renderer/table/panels/log';
import { useMatch } from '@renderer/table/use-match';
import type { Cue } from './cues';

/** What became of a word on the table, and the result. Everybody in the room may hear these. */
const isWorthSaying = (entry: LogEntry): boolean => 'word' in entry || entry.type === 'game-over';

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
    speak(...describeEntries(events.filter(isWorthSaying), names.value, ui()));
  });

  watch(
    () => cue.value?.key,
    () => preferences.readAloud && cue.value && speak(cue.value.text),
    { immediate: true, flush: 'post' },
  );
}
