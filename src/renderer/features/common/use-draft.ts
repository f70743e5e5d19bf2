import { ref, type Ref, shallowRef, watch } from 'vue';

interface Draft<Value> {
  draft: Readonly<Ref<Value>>;
  change(part: Partial<Value>): Promise<void>;
}

/**
 * Something of the host's that is being edited here. Quick presses build on each other, and not on
 * the host's last answer. Once all are answered, it is whatever the host says.
 */
export function useDraft<Value extends object>(
  inForce: () => Value,
  save: (value: Value) => Promise<unknown>,
): Draft<Value> {
  const draft: Ref<Value> = shallowRef(inForce());
  const unanswered = ref(0);
  watch([inForce, unanswered], () => {
    if (unanswered.value === 0) draft.value = inForce();
  });

  async function change(part: Partial<Value>): Promise<void> {
    draft.value = { ...draft.value, ...part };
    unanswered.value++;
    await save(draft.value);
    unanswered.value--;
  }

  return { draft, change };
}
