<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { Pupil, SpellingGroupView, TeacherView } from '@shared/classroom/views';
import { isSameName } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import ListChooser from '@renderer/features/classroom/list/ListChooser.vue';
import { useRoom } from '@renderer/connection/room';
import DraggablePupil from './DraggablePupil.vue';
import SpellingGroupName from './SpellingGroupName.vue';

/** Somewhere that pupils can be put. */
interface Place {
  title: string;
  /** What being put here makes their group. */
  spellingGroup: string | null;
  pupils: Pupil[];
  group?: SpellingGroupView;
}

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ done: [] }>();
const room = useRoom();
const { announce } = useNotices();

const ticked = ref(new Set<string>());

function unusedName(): string {
  for (let number = 1; ; number++) {
    const name = t('spellingGroups.numbered', { number });
    if (!view.spellingGroups.some((group) => isSameName(group.name, name))) return name;
  }
}

const places = computed((): Place[] => [
  {
    title: t('spellingGroups.none'),
    spellingGroup: null,
    pupils: view.pupils.filter(({ spellingGroup }) => !spellingGroup),
  },
  ...view.spellingGroups.map((group) => ({
    title: group.name,
    spellingGroup: group.name,
    pupils: view.pupils.filter(({ id }) => group.pupilIds.includes(id)),
    group,
  })),
  { title: t('spellingGroups.new'), spellingGroup: unusedName(), pupils: [] },
]);

function toggle({ id }: Pupil): void {
  if (!ticked.value.delete(id)) ticked.value.add(id);
}

async function move(pupilIds: string[], { spellingGroup }: Place): Promise<void> {
  if (!(await room.attempt({ type: 'set-spelling-group', pupilIds, spellingGroup }))) return;
  for (const id of pupilIds) ticked.value.delete(id);
  const name = spellingGroup ?? t('spellingGroups.none');
  announce(t('spellingGroups.moved', { count: pupilIds.length, name }));
}

/** A pupil who is ticked brings along the others who are. */
function drop({ id }: Pupil, zone: string, from: Place): void {
  const place = places.value.find(({ spellingGroup }) => (spellingGroup ?? '') === zone);
  if (!place || place.spellingGroup === from.spellingGroup) return;
  void move(ticked.value.has(id) ? [...ticked.value] : [id], place);
}
</script>

<!-- Who shares a list with whom, and which list it is. -->
<template>
  <div class="intro cluster">
    <p>{{ t('spellingGroups.intro') }}</p>
    <AppButton variant="primary" @click="$emit('done')">{{ t('done') }}</AppButton>
  </div>
  <div class="places">
    <section
      v-for="place in places"
      :key="place.spellingGroup ?? ''"
      class="place"
      :class="place.pupils.length > 0 ? 'on-paper raised' : 'empty'"
      :aria-label="place.title"
      :data-drop="place.spellingGroup ?? ''"
    >
      <SpellingGroupName v-if="place.group" :group="place.group" />
      <h2 v-else>{{ place.title }}</h2>
      <ul class="plain-list">
        <li v-for="pupil in place.pupils" :key="pupil.id">
          <DraggablePupil
            :pupil="pupil"
            :class="{ lit: ticked.has(pupil.id) }"
            :aria-pressed="ticked.has(pupil.id)"
            @click="toggle(pupil)"
            @dropped="drop(pupil, $event, place)"
          />
        </li>
      </ul>
      <AppButton size="small" :disabled="ticked.size === 0" @click="move([...ticked], place)">
        {{ t('spellingGroups.moveHere', { count: ticked.size }) }}
      </AppButton>
      <ListChooser v-if="place.group" :view="view" :group="place.group" />
      <ListChooser v-else-if="place.pupils.length > 0" :view="view" />
    </section>
  </div>
</template>

<style scoped>
.intro {
  align-items: center;
}

.intro > p {
  flex: 1 1 20rem;
}

.places {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17 * var(--text-unit)), 1fr));
  gap: var(--space-3);
  align-items: start;
}

.place {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-md);
}

.empty {
  border: 2px dashed var(--line);
  text-align: center;
}

/* Above the rest, where it is in reach however many groups there are. */
.place:last-child {
  display: flex;
  grid-area: 1 / 1 / auto / -1;
  align-items: center;
  justify-content: center;
  padding-block: var(--space-1);
}

[data-over] {
  outline: 4px solid var(--accent);
}

h2 {
  align-content: center;
  min-height: var(--target);
  font-size: var(--text-lg);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 7.5 * var(--text-unit)), 1fr));
  gap: 2px;
}

[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--text-accent);
}
</style>
