import { computed, type ComputedRef, type MaybeRefOrGetter } from 'vue';
import { remembered } from './remembered';

const MOST_STEPS = 30;

export interface Undoable<Value> {
  current: ComputedRef<Value>;
  canUndo: ComputedRef<boolean>;
  change(value: Value): void;
  undo(): void;
  /** Back to empty, with nothing to undo. */
  reset(): void;
}

/** A remembered draft, with the steps that led to it. */
export function useUndoable<Value>(key: MaybeRefOrGetter<string>, empty: Value): Undoable<Value> {
  const steps = remembered<Value[]>(key, []);
  const current = computed(() => steps.value.at(-1) ?? empty);
  return {
    current,
    canUndo: computed(() => steps.value.length > 0),
    change(value) {
      if (JSON.stringify(value) === JSON.stringify(current.value)) return;
      steps.value = [...steps.value, value].slice(-MOST_STEPS);
    },
    undo: () => (steps.value = steps.value.slice(0, -1)),
    reset: () => (steps.value = []),
  };
}
