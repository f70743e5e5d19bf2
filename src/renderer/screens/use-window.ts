import { usePreferredDark } from '@vueuse/core';
import { computed, nextTick, onScopeDispose, watch, watchEffect } from 'vue';
import { useBackToClose, useLayer } from '@renderer/kit/controls/layers';
import { useFocusKeeping } from '@renderer/kit/focus-keeping';
import { useNavigation } from '@renderer/kit/navigation';
import { usePreferences } from '@renderer/kit/preferences';
import { usePressGuard } from '@renderer/kit/press-guard';
import { useTextSize } from '@renderer/kit/text-size';
import { desktop } from '@renderer/session/desktop';
import { useChosenBotSpeed, useSoloClock } from '@renderer/session/pace';
import { useRoom } from '@renderer/session/room';
import { useTable } from '@renderer/session/table';
import { locale } from '@renderer/kit/locale';
import { localeTag } from '@shared/messages';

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
