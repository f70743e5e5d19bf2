<script setup lang="ts">
import { CalendarArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import { readyMadeId, SCHOOL_YEARS, schemePlaceOf } from '@shared/library/ready-made';
import type { SchemePlace } from '@shared/library/ready-made';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import { useRoom } from '@renderer/connection/room';

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();
const { notify } = useNotices();

/** The class and the groups that follow the ready-made scheme. */
const followers = computed(() =>
  [{ name: undefined, list: view.list }, ...view.spellingGroups].flatMap(({ name, list }) => {
    const place = list && schemePlaceOf(list.id);
    return place ? [{ spellingGroup: name, place }] : [];
  }),
);

async function moveOn(place: SchemePlace, spellingGroup?: string): Promise<void> {
  const lists = await call({ type: 'ready-made-lists', year: place.year });
  if (!lists.ok) return notify(say(lists.why));
  const next =
    place.week < lists.value[place.country].length
      ? { ...place, week: place.week + 1 }
      : { ...place, year: place.year + 1, week: 1 };
  if (!SCHOOL_YEARS.includes(next.year)) return notify(t('lessonList.lastWeek'));
  await room.attempt({ type: 'choose-list', listId: readyMadeId(next), spellingGroup });
}

function moveAllOn(): void {
  for (const { place, spellingGroup } of followers.value) void moveOn(place, spellingGroup);
}
</script>

<template>
  <AppButton v-if="followers.length > 0" size="small" :icon="CalendarArrowUp" @click="moveAllOn">
    {{ t('lessonList.nextWeek', { count: followers.length }) }}
  </AppButton>
</template>
