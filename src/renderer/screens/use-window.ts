import { usePreferredDark } from '@vueuse/core';
import { onScopeDispose, watch, watchEffect } from 'vue';
import { desktop } from '../connection/desktop';
import { useNavigation } from '../stores/navigation';
import { usePreferences } from '../stores/preferences';
import { useTable } from '../stores/table';

/** Keeps the window in step with the page: its theme, its menus, and whether closing it asks. */
export function useWindow(): void {
  const preferences = usePreferences();
  const table = useTable();
  const systemIsDark = usePreferredDark();

  watchEffect(() => {
    const systemTheme = systemIsDark.value ? 'dark' : 'light';
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme;
  });

  if (!desktop) return;
  onScopeDispose(desktop.onMenuCommand(useNavigation().open));
  watch(
    () => table.view?.table.phase === 'playing' && table.view.you.seats.length > 0,
    (playing) => desktop?.setPlaying(playing),
    { immediate: true },
  );
}
