import { shallowRef, type ShallowRef, watch } from 'vue';
import type { Outcome } from '@shared/outcome';
import { isReconnecting } from './api';
import { useTable } from './table';

/**
 * The host's answer about a subject that may change; undefined while it is on its way. What was
 * refused is asked again when a connection comes or goes.
 */
export function useAnswer<Subject, Value>(
  subject: () => Subject,
  ask: (subject: Subject) => Promise<Outcome<Value>>,
): Readonly<ShallowRef<Outcome<Value> | undefined>> {
  const table = useTable();
  const answer = shallowRef<Outcome<Value>>();
  let questions = 0;

  async function refresh(): Promise<void> {
    const question = ++questions;
    answer.value = undefined;
    const found = await ask(subject());
    if (question === questions) answer.value = found;
  }

  watch(subject, refresh, { immediate: true });
  watch([isReconnecting, () => table.connection], () => answer.value?.ok || refresh());
  return answer;
}
