import { promiseTimeout } from '@vueuse/core';
import { computed, onScopeDispose, reactive, ref, shallowRef } from 'vue';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { KNOCK_EVERY_MS } from '@shared/protocol/door';
import { knockFor } from '@renderer/connection/device';
import type { Destination } from '@renderer/connection/link';

export type WayIn = Pick<Destination, 'code' | 'knock'>;
type Enter = (way: WayIn) => Promise<Outcome>;

export interface Doorstep {
  typed: string;
  refusal: Message | null;
  /** The device must type the code or knock. */
  isShut: boolean;
  /** A removed device can only knock. */
  takesCode: boolean;
  isBusy: boolean;
  isKnocking: boolean;
  /** With what was typed, or else the link's code, or as a device that the host knows. */
  open(enter: Enter): Promise<void>;
  /** Until the host answers. */
  knock(enter: Enter): Promise<void>;
  stopKnocking(): void;
}

export function isAtTheDoor({ code }: Message): boolean {
  return code.startsWith('door.');
}

/** Getting through a table's or a class's door. */
export function useDoor(known: { hostId?: string; code?: string; isShut?: boolean }): Doorstep {
  const typed = ref('');
  const refusal = shallowRef<Message | null>(null);
  const isShut = ref(known.isShut ?? false);
  const isBusy = ref(false);
  const isKnocking = ref(false);

  async function attempt(enter: Enter, way: WayIn): Promise<void> {
    const outcome = await enter(way);
    refusal.value = outcome.ok ? null : outcome.why;
    isShut.value ||= !outcome.ok && isAtTheDoor(outcome.why);
  }

  async function open(enter: Enter): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    await attempt(enter, { code: typed.value.trim() || known.code || undefined });
    isBusy.value = false;
  }

  async function knock(enter: Enter): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = isKnocking.value = true;
    refusal.value = null;
    const secret = knockFor(known.hostId);
    while (isKnocking.value) {
      await attempt(enter, { knock: secret });
      if (!isWaiting()) break;
      await promiseTimeout(KNOCK_EVERY_MS);
    }
    stopKnocking();
    isBusy.value = false;
  }

  function isWaiting(): boolean {
    return refusal.value?.code === 'door.waiting';
  }

  function stopKnocking(): void {
    isKnocking.value = false;
    if (isWaiting()) refusal.value = null;
  }

  onScopeDispose(stopKnocking);
  const takesCode = computed(() => refusal.value?.code !== 'door.removed');
  return reactive({
    typed,
    refusal,
    isShut,
    takesCode,
    isBusy,
    isKnocking,
    open,
    knock,
    stopKnocking,
  });
}
