import { computed, watch } from 'vue';
import { hasLayers } from '@renderer/ui/controls/layers';
import { usePreferences } from '@renderer/ui/preferences';
import { useTable } from './table';

/** Stops the clock of somebody who plays alone, for as long as anything lies over the table. */
export function useSoloClock(): void {
  const table = useTable();
  // The table forgets with the connection, so its view is the one record of what it has been told.
  const mustTell = computed(() => {
    const told = table.view?.you.reading;
    return table.connection === 'connected' && told !== undefined && told !== hasLayers();
  });

  let telling = false;
  watch(mustTell, async () => {
    if (telling) return;
    telling = true;
    while (mustTell.value) {
      const outcome = await table.act({ type: 'read', reading: hasLayers() });
      if (!outcome.ok) break;
    }
    telling = false;
  });
}

/** Brings the bot speed that this device last chose to each table that it hosts. */
export function useChosenBotSpeed(): void {
  const table = useTable();
  const preferences = usePreferences();
  watch(
    () => table.view?.you.host && table.view.table.botSpeed && table.view.table.id,
    (hosted) => {
      const speed = preferences.botSpeed;
      if (hosted && speed) void table.act({ type: 'set-bot-speed', speed });
    },
  );
}
