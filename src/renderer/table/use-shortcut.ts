import { useEventListener } from '@vueuse/core';
import { inject, type InjectionKey, provide, type Ref } from 'vue';
import { useNavigation } from '@renderer/ui/navigation';
import { belongsToInputMethod, isForTable } from '@renderer/ui/typing';

/** Where cards are being played, as far as the keyboard is concerned. */
export interface KeySurface {
  /** Null for the table, which is the whole page. */
  element(): Element | null;
  isCovered(): boolean;
}

const KEY_SURFACE: InjectionKey<KeySurface> = Symbol('key surface');

/** Gives the keys to cards that lie in front of the table, in a screen or a dialog of their own. */
export function provideKeySurface(element: Readonly<Ref<Element | null>>): KeySurface {
  const surface = { element: () => element.value, isCovered: () => false };
  provide(KEY_SURFACE, surface);
  return surface;
}

export function useKeySurface(): KeySurface {
  const navigation = useNavigation();
  return inject(KEY_SURFACE, { element: () => null, isCovered: () => navigation.covered });
}

/**
 * Runs an action on a key, wherever on the table the focus is. Letters are for typing words.
 * Two actions may share a key if `applies` tells them apart.
 */
export function useShortcut(
  key: string,
  action: () => void,
  applies = (): boolean => true,
  surface = useKeySurface(),
): void {
  useEventListener('keydown', (event) => {
    if (event.key !== key || event.repeat || surface.isCovered() || !applies()) return;
    if (!isForTable(event, surface.element()) || belongsToInputMethod(event)) return;
    event.preventDefault();
    action();
  });
}
