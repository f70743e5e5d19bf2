<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ClassPractice, PupilStatus, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useTimeLeft } from '@renderer/features/classroom/use-time-left';
import { useRoom } from '@renderer/connection/room';
import PauseButton from './PauseButton.vue';
import PupilBadges from './PupilBadges.vue';

const { view } = defineProps<{ view: TeacherView; practice: ClassPractice }>();
defineEmits<{ open: [pupilId: string] }>();
const room = useRoom();
const timeLeft = useTimeLeft(() => view);

const sections = computed(() => {
  const joined = view.pupils.filter(({ presence }) => presence !== 'absent');
  const groups = view.spellingGroups.map(({ name, pupilIds }) => ({
    name,
    pupils: joined.filter(({ id }) => pupilIds.includes(id)),
  }));
  const others = {
    name: groups.length > 0 ? t('spellingGroups.none') : '',
    pupils: joined.filter(({ spellingGroup }) => !spellingGroup),
  };
  return [...groups, others].filter(({ pupils }) => pupils.length > 0);
});

const needsHer = ({ stuck, handRaised }: PupilStatus): boolean => stuck !== null || handRaised;
</script>

<!-- How each pupil is getting on, for the teacher's eyes alone. -->
<template>
  <div class="controls cluster">
    <PauseButton :paused="view.paused" :leads="!practice.over" />
    <AppButton
      v-if="practice.over"
      variant="primary"
      @click="room.attempt({ type: 'close-practice' })"
    >
      {{ t('classPractice.close') }}
    </AppButton>
    <AppButton v-else :icon="Flag" @click="room.attempt({ type: 'stop-practice' })">
      {{ t('teacher.finish') }}
    </AppButton>
    <p class="tally">
      {{ t('classPractice.tally', { spelled: practice.spelled, goal: practice.goal }) }}
    </p>
    <p v-if="timeLeft" role="timer">{{ t('classPractice.timeLeft', { time: timeLeft }) }}</p>
  </div>
  <PaperPanel>
    <div class="stack">
      <p class="soft smaller">{{ t('classPractice.private') }}</p>
      <section v-for="({ name, pupils }, index) in sections" :key="index">
        <h2 v-if="name">{{ name }}</h2>
        <ul class="plain-list">
          <li v-for="pupil in pupils" :key="pupil.id">
            <button
              type="button"
              class="pupil sunken"
              :class="{ lit: needsHer(pupil) }"
              @click="$emit('open', pupil.id)"
            >
              <span class="abreast">
                <b class="truncate">{{ pupil.name }}</b>
                <PupilBadges :pupil="pupil" />
              </span>
              <span class="soft smaller">{{ t('classPractice.score', pupil.practised) }}</span>
            </button>
          </li>
        </ul>
      </section>
    </div>
  </PaperPanel>
</template>

<style scoped>
.controls {
  align-items: center;
}

.controls > p {
  margin-left: var(--space-4);
  font: 600 var(--text-lg) var(--font-display);
  font-variant-numeric: tabular-nums;
}

.controls > .tally {
  margin-left: auto;
}

h2 {
  margin-bottom: var(--space-1);
  font-size: var(--text-md);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 11.5 * var(--text-unit)), 1fr));
  gap: var(--space-1);
}

.pupil {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  height: 100%;
  padding: var(--space-1) var(--space-2);
  text-align: left;
}

.pupil.lit {
  background: var(--paper-highlight);
  box-shadow: inset 0 0 0 2px var(--accent);
}

b {
  margin-right: auto;
}
</style>
