<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { t } from '@shared/i18n';
import type { ClassPractice, ProjectorView } from '@shared/classroom/views';
import { useTimeLeft } from '@renderer/features/classroom/use-time-left';
import GoalCards from './GoalCards.vue';

const { view } = defineProps<{ view: ProjectorView; practice: ClassPractice }>();
const timeLeft = useTimeLeft(() => view);
</script>

<!-- The class's practice, as one task that everybody adds to. -->
<template>
  <div class="class-goal">
    <header>
      <p>
        <strong>{{ practice.spelled }}</strong>
        {{
          practice.spelled < practice.goal
            ? t('projector.towardsGoal', { goal: practice.goal })
            : t('projector.pastGoal')
        }}
      </p>
      <p
        v-if="timeLeft"
        class="time"
        role="timer"
        :aria-label="t('classPractice.timeLeft', { time: timeLeft })"
      >
        <Timer aria-hidden="true" />{{ timeLeft }}
      </p>
    </header>
    <GoalCards
      :share="practice.spelled / practice.goal"
      :places="80"
      :label="t('projector.progress')"
    />
  </div>
</template>

<style scoped>
.class-goal {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  align-items: center;
  gap: 0.5em;
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font: 600 1.5em / 1 var(--font-display);
}

strong {
  color: var(--text-accent);
  font: inherit;
  font-size: 2em;
}

.time {
  font-size: 2em;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.time > .lucide {
  display: inline;
  width: 0.7em;
  max-width: none;
  height: 0.7em;
  max-height: none;
  margin-right: 0.15em;
  vertical-align: baseline;
}
</style>
