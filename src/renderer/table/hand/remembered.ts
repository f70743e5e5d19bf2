import { computed, type MaybeRefOrGetter, shallowRef, toValue, type Ref } from 'vue';
import { keep, readKept } from '@renderer/kit/kept';

/** Enough for a hand order and a draft at every seat, with some rounds to spare. */
const MOST_REMEMBERED = 48;

/** Newest first. */
const memory = shallowRef(readKept<[key: string, value: unknown][]>('tab', 'seats') ?? []);

/**
 * Something that belongs to the player, such as a draft. No update from the host touches it, and
 * it outlives its component and a reload. The key names the game, the deal and the seat.
 */
export function remembered<Value>(key: MaybeRefOrGetter<string>, initial: Value): Ref<Value> {
  return computed({
    get: () => (memory.value.find(([name]) => name === toValue(key))?.[1] ?? initial) as Value,
    set(value) {
      const others = memory.value.filter(([name]) => name !== toValue(key));
      memory.value = [[toValue(key), value], ...others.slice(0, MOST_REMEMBERED - 1)];
      keep('tab', 'seats', memory.value);
    },
  });
}
