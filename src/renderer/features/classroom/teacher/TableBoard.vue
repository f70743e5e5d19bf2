<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import PupilChip from './PupilChip.vue';
import TableCard from './TableCard.vue';

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ open: [pupilId: string] }>();

const absent = computed(() => view.pupils.filter(({ presence }) => presence === 'absent'));
const unseated = computed(() =>
  view.pupils.filter(({ presence, groupId }) => presence !== 'absent' && groupId === null),
);
</script>

<!-- Where everybody is: at a table, waiting for one, or not here yet. -->
<template>
  <div v-if="view.groups.length > 0" class="tables">
    <TableCard
      v-for="group in view.groups"
      :key="group.id"
      :view="view"
      :group="group"
      @open="$emit('open', $event)"
    />
    <p class="new-table soft" data-drop="" aria-hidden="true">{{ t('tables.new') }}</p>
  </div>
  <PaperPanel v-if="unseated.length > 0 || view.groups.length === 0" :title="t('tables.unseated')">
    <p v-if="unseated.length === 0" class="soft">{{ t('tables.nobodyYet') }}</p>
    <ul v-else class="unseated plain-list">
      <PupilChip
        v-for="pupil in unseated"
        :key="pupil.id"
        :pupil="pupil"
        @open="$emit('open', pupil.id)"
      />
    </ul>
  </PaperPanel>
  <p v-if="absent.length > 0" class="soft smaller">
    {{ t('tables.absent', { names: absent.map(({ name }) => name) }) }}
  </p>
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5 * var(--text-unit)), 1fr));
  gap: var(--space-3);
}

.new-table {
  display: none;
  place-items: center;
  min-height: 6rem;
  border: 2px dashed var(--line);
  border-radius: var(--radius-md);
}

.tables:has([data-dragged]) .new-table {
  display: grid;
}

.new-table[data-over] {
  border-color: var(--accent);
  background: var(--fill-hover);
}

.unseated {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 10 * var(--text-unit)), 1fr));
  gap: var(--space-1) var(--space-2);
}
</style>
