import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { LANGUAGE_IDS } from '@shared/languages';
import type { Outcome } from '@shared/outcome';
import { readStored, type StorageArea, writeStored } from '@renderer/ui/storage';
import { useDiaries } from '@renderer/connection/diaries';
import { usePeople } from '@renderer/connection/people';

const declinedIn = (area: StorageArea): string[] => readStored(area, 'not-theirs') ?? [];

/** Asks whose the page's own diary is, once somebody with a name is here. */
export const useEarlierDiary = defineStore('earlier-diary', () => {
  const diaries = useDiaries();
  const here = usePeople();
  const people = computed(() => here.people);
  const declined = ref([...declinedIn('device'), ...declinedIn('tab')]);
  const isMoving = ref(false);

  const counts = computed(() => {
    const all = LANGUAGE_IDS.map((language) => diaries.diaryOf({ personId: null, language }));
    return {
      puzzles: all.flatMap(({ plays }) => plays).length,
      words: all.flatMap(({ words }) => words).length,
    };
  });
  const isWaiting = computed(
    () => here.current !== null && counts.value.puzzles + counts.value.words > 0,
  );
  const isAsking = computed(
    () => isWaiting.value && people.value.some(({ id }) => !declined.value.includes(id)),
  );

  /** For good on this device, or until this tab closes. Somebody new is asked all the same. */
  function decline(area: StorageArea): void {
    const ids = people.value.map(({ id }) => id);
    declined.value = [...declined.value, ...ids];
    writeStored(area, 'not-theirs', [...new Set([...declinedIn(area), ...ids])]);
  }

  async function giveTo(personId: string): Promise<Outcome> {
    isMoving.value = true;
    const outcome = await diaries.takeIn(personId).finally(() => (isMoving.value = false));
    if (outcome.ok) here.choose(personId);
    return outcome;
  }

  const askAgain = (): void => void (declined.value = []);

  return { people, counts, isWaiting, isAsking, isMoving, decline, giveTo, askAgain };
});
