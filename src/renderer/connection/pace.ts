import { computed, watch } from 'vue';
import { hasLayers } from '@renderer/ui/controls/layers';
import { usePreferences } from '@renderer/ui/preferences';
import { useTable } from './table';

/** Stops the clock of somebody who plays alone, for as long as anything lies over the table. */
export function useSoloClock(): void {
  const table = useTable();
  // The host forgets this when the socket closes, so compare with the view, not with what was sent.
  const mustSend = computed(() => {
    const known = table.view?.you.reading;
    return table.connection === 'connected' && known !== undefined && known !== hasLayers();
  });

  let sending = false;
  watch(mustSend, async () => {
    if (sending) return;
    sending = true;
    while (mustSend.value) {
      const outcome = await table.act({ type: 'read', reading: hasLayers() });
      if (!outcome.ok) break;
    }
    sending = false;
  });
}

/** Brings the bot speed that this device last chose to each table that it hosts. */
export function useChosenBotSpeed(): void {
  const table = useTable();
  const preferences = usePreferences();
  watch(
    () => table.view?.you.host && table.view.table.id,
    (hosted) => {
      const speed = preferences.botSpeed;
      if (hosted && speed) void table.act({ type: 'set-bot-speed', speed });
    },
  );
}
