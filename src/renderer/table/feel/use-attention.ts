import { useWindowFocus } from '@vueuse/core';
import { watch } from 'vue';
import { desktop } from '@renderer/session/desktop';

/** Calls a player back to a window that is not in front, for as long as there is a reason. */
export function useAttention(reason: () => string | undefined): void {
  const focused = useWindowFocus();
  watch(
    () => (focused.value ? undefined : reason()),
    (text, _before, onCleanup) => {
      if (!text) return;
      void desktop?.askForAttention();
      const title = document.title;
      const calling = `${text} – ${title}`;
      document.title = calling;
      onCleanup(() => {
        if (document.title === calling) document.title = title;
      });
    },
    { immediate: true },
  );
}
