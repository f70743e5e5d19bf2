import { useEventListener } from '@vueuse/core';
import { type Ref, shallowReactive, watch } from 'vue';

/** The dialogs, menus and notes that are open, the top one last. */
const layers = shallowReactive<Ref<boolean>[]>([]);

/** Counts something as lying over the page for as long as it is open. */
export function useLayer(open: Ref<boolean>): void {
  watch(
    open,
    (isOpen, _before, onCleanup) => {
      if (!isOpen) return;
      layers.push(open);
      onCleanup(() => layers.splice(layers.indexOf(open), 1));
    },
    { immediate: true },
  );
}

export function hasLayers(): boolean {
  return layers.length > 0;
}

/** Closes all but the lowest few, from the top down. */
export function closeLayers(from = 0): void {
  for (const open of layers.slice(from).reverse()) open.value = false;
}

/**
 * Makes the browser's Back close the top layer. Each layer adds an entry to the tab's history as
 * it opens, because browsers skip an entry that was added with no press to cause it.
 */
export function useBackToClose(): void {
  const depth = (): number => history.state?.layers ?? 0;
  /** The page itself is going back, over the entries of layers that closed in some other way. */
  let unwinding = false;

  function matchHistory(): void {
    if (unwinding) return;
    while (depth() < layers.length)
      history.pushState({ ...history.state, layers: depth() + 1 }, '');
    unwinding = depth() > layers.length;
    if (unwinding) history.go(layers.length - depth());
  }

  history.scrollRestoration = 'manual';
  watch(() => layers.length, matchHistory, { immediate: true, flush: 'post' });
  useEventListener('popstate', () => {
    const isBack = !unwinding && depth() < layers.length;
    unwinding = false;
    if (isBack) closeLayers(depth());
    else matchHistory();
  });
}
