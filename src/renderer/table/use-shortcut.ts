import { useEventListener } from '@vueuse/core';
import { belongsToInputMethod, isForTable } from '../cards/typing';

/** Runs an action on a key, wherever on the table the focus is. Letters are for typing words. */
export function useShortcut(key: string, action: () => void): void {
  useEventListener('keydown', (event) => {
    if (event.key !== key || event.repeat) return;
    if (!isForTable(event) || belongsToInputMethod(event)) return;
    event.preventDefault();
    action();
  });
}
