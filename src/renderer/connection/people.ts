import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { t } from '@shared/i18n';
import type { OwnPerson } from '@shared/library/people';
import { isSameName } from '@shared/text';
import { usePreferences } from '@renderer/ui/preferences';
import { readStored, writeStored } from '@renderer/ui/storage';
import { call } from './api';
import { useHostLink } from './host-link';
import { useSession } from './session';

/** The name of one of this window's own seats, less the number that a table with two Anas added. */
export function nameHere(seatName: string): string {
  const plain = seatName.replace(/ \d+$/, '');
  return isSameName(plain, usePreferences().name) ? plain : seatName;
}

/** Whoever plays with no name has progress under a stock one, but is nobody to offer a seat. */
export function namedOnly<Someone extends { name: string }>(people: readonly Someone[]): Someone[] {
  return people.filter(({ name }) => !isSameName(name, t('arrival.player')));
}

/** The people whom this window may act for, at the host that `call` asks, and who is using it now. */
export const usePeople = defineStore('people', () => {
  const session = useSession();
  const hostLink = useHostLink();
  const preferences = usePreferences();
  const known = shallowRef<OwnPerson[]>([]);
  /** False until the host has answered once. */
  const isLoaded = ref(false);
  const chosenId = ref(readStored<string>('tab', 'person'));
  const pupil = computed(() => (session.roomView?.role === 'pupil' ? session.roomView : null));
  const seated = computed(() => session.tableUpdate?.you.personIds ?? {});

  /** A school's tablet has had many pupils, and in a lesson is only today's. */
  const people = computed(() => {
    const { role } = session.roomView ?? {};
    const isPupils = role === 'pupil' || role === 'visitor';
    return known.value.filter(({ id }) => !isPupils || id === pupil.value?.pupil.id);
  });

  const withId = (id?: string | null): OwnPerson | undefined =>
    people.value.find((person) => person.id === id);

  /** Null for somebody who was never named. */
  const current = computed(
    (): OwnPerson | null =>
      withId(chosenId.value) ??
      withId(pupil.value?.pupil.id ?? Object.values(seated.value)[0]) ??
      people.value.find(({ name }) => isSameName(name, preferences.name || t('arrival.player'))) ??
      null,
  );

  function choose(id: string | null): void {
    chosenId.value = id;
    writeStored('tab', 'person', id);
  }

  async function refresh(): Promise<void> {
    const answer = await call({ type: 'my-people' });
    if (!answer.ok) return;
    known.value = answer.value;
    isLoaded.value = true;
  }

  watch(
    () =>
      JSON.stringify([
        hostLink.isConnected,
        session.connection,
        seated.value,
        pupil.value?.pupil,
        pupil.value?.isKnown,
      ]),
    refresh,
    { immediate: true },
  );

  // Whoever types another name is somebody else.
  watch(
    () => preferences.name,
    () => choose(null),
  );

  return { people, current, isLoaded, choose, refresh };
});
