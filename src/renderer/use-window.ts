import { usePreferredDark } from '@vueuse/core';
import { computed, nextTick, onScopeDispose, watch, watchEffect } from 'vue';
import { useBackToClose, useLayer } from './ui/controls/layers';
import { useFocusKeeping } from './ui/focus-keeping';
import { useNavigation } from './ui/navigation';
import { usePreferences } from './ui/preferences';
import { usePressGuard } from './ui/press-guard';
import { useTextSize } from './ui/text-size';
import { desktop } from './connection/desktop';
import { useChosenBotSpeed, useSoloClock } from './connection/pace';
import { useRoom } from './connection/room';
import { useTable } from './connection/table';
import { locale } from './ui/locale';
import { localeTag } from '@shared/i18n';

/** Keeps the window in step with the page: its look, focus, history and menus, and whether closing it asks. */
export function useWindow(): void {
  const preferences = usePreferences();
  const navigation = useNavigation();
  const room = useRoom();
  const table = useTable();
  const systemIsDark = usePreferredDark();

  watchEffect(() => {
    const systemTheme = systemIsDark.value ? 'dark' : 'light';
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme;
    document.documentElement.toggleAttribute('data-high-contrast', preferences.highContrast);
  });
  useTextSize(() => preferences.textSize);

  const hasScreen = computed({
    get: () => navigation.screen !== null,
    set: () => (navigation.screen = null),
  });
  useLayer(hasScreen);

  usePressGuard(() => [table.view, room.view]);
  useFocusKeeping();
  useSoloClock();
  useChosenBotSpeed();

  // A screen gives the keyboard back to whatever had it before, as a dialog does.
  let opener: Element | null = null;
  watch(hasScreen, async (shown) => {
    if (shown) opener = document.activeElement;
    await nextTick();
    if (!shown && opener instanceof HTMLElement) opener.focus();
  });

  if (!desktop) return useBackToClose();
  watchEffect(() => void desktop?.setLocale(locale.value, localeTag()));
  onScopeDispose(desktop.onMenuCommand(navigation.open));
  watch(
    () => table.view?.table.phase === 'playing' && table.view.you.seats.length > 0,
    (playing) => desktop?.setPlaying(playing),
    { immediate: true },
  );
}
