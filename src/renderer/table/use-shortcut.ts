import { useEventListener } from '@vueuse/core';
import { useNavigation } from '@renderer/kit/navigation';
import { belongsToInputMethod, isForTable } from '@renderer/kit/typing';

/**
 * Runs an action on a key, wherever on the table the focus is. Letters are for typing words.
 * Two actions may share a key if `applies` tells them apart.
 */
export function useShortcut(key: string, action: () => void, applies = (): boolean => true): void {
  const navigation = useNavigation();
  useEventListener('keydown', (event) => {
    if (event.key !== key || event.repeat || navigation.covered || !applies()) return;
    if (!isForTable(event) || belongsToInputMethod(event)) return;
    event.preventDefault();
    action();
  });
}
