<script setup lang="ts">
import { Eye, Play } from '@lucide/vue';
import { computed, useId } from 'vue';
import { say, t } from '@shared/i18n';
import type { GroupView, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useRoom } from '@renderer/connection/room';
import PupilChip from './PupilChip.vue';

const { view, group } = defineProps<{ view: TeacherView; group: GroupView }>();
defineEmits<{ open: [pupilId: string] }>();
const room = useRoom();
const titleId = useId();

const pupils = computed(() => view.pupils.filter(({ groupId }) => groupId === group.id));
/** While nobody plays, the one button that starts them all is enough. */
const startsAlone = computed(
  () => group.phase !== 'playing' && view.groups.some(({ phase }) => phase === 'playing'),
);
const state = computed(() => {
  const isHeld = view.paused || view.dictation !== null || group.trouble !== null;
  if (group.phase === 'playing' && isHeld) return 'paused';
  return group.finishing ? 'finishing' : group.phase;
});
</script>

<template>
  <section class="table-card on-paper raised" :aria-labelledby="titleId" :data-drop="group.id">
    <header class="abreast">
      <h2 :id="titleId">{{ t('tables.numbered', { number: group.number }) }}</h2>
      <span class="state soft smaller" :class="state">{{ t(`tables.${state}`) }}</span>
      <IconButton
        v-if="group.pass"
        :icon="Eye"
        :label="t('tables.lookIn', { number: group.number })"
        @click="room.lookIn(group.pass)"
      />
    </header>
    <progress :value="group.progress" :aria-labelledby="titleId" />
    <ul class="plain-list">
      <PupilChip
        v-for="pupil in pupils"
        :key="pupil.id"
        :pupil="pupil"
        @open="$emit('open', pupil.id)"
      />
    </ul>
    <p v-if="group.bots > 0" class="bots soft smaller">
      {{ t('tables.bots', { count: group.bots }) }}
    </p>
    <template v-if="group.trouble">
      <InlineNote class="smaller" tone="bad">{{ say(group.trouble) }}</InlineNote>
      <AppButton
        v-if="group.phase === 'playing'"
        size="small"
        @click="room.attempt({ type: 'resume-table', groupId: group.id })"
      >
        {{ t('tables.resume') }}
      </AppButton>
    </template>
    <AppButton
      v-if="startsAlone"
      size="small"
      :icon="Play"
      @click="room.attempt({ type: 'start-tables', groupId: group.id })"
    >
      {{ t(group.phase === 'over' ? 'tables.again' : 'tables.start') }}
    </AppButton>
  </section>
</template>

<style scoped>
.table-card {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
  padding: 0 var(--space-3) var(--space-3);
  border-radius: var(--radius-md);
}

[data-over] {
  outline: 4px solid var(--accent);
}

header {
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  min-height: var(--target);
  margin-bottom: calc(-1 * var(--space-1));
}

header button {
  margin: 0 calc(-1 * var(--space-2));
}

h2 {
  flex: 1 0 auto;
  padding-left: var(--space-1);
  font-size: calc(1.125 * var(--text-unit));
}

.state.finishing {
  color: var(--text-accent);
  font-weight: 700;
}

.state.over {
  color: var(--text-good);
  font-weight: 700;
}

progress {
  width: 100%;
  height: 0.375rem;
  overflow: hidden;
  border: 0;
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--text-good);
}

progress::-moz-progress-bar {
  background: var(--text-good);
}

.bots {
  padding-left: var(--space-1);
}
</style>
