<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import { usePeople } from '@renderer/connection/people';

const people = usePeople();
const cameUnnamed = people.isLoaded && !people.current;
const options = computed((): Choice<string | null>[] => [
  ...people.people.map(({ id, name }) => ({ value: id, label: name })),
  ...(cameUnnamed || !people.current ? [{ value: null, label: t('earlier.somebodyElse') }] : []),
]);
</script>

<template>
  <div v-if="people.people.length > 1" class="whose raised on-paper">
    <ChoiceGroup
      :model-value="people.current?.id ?? null"
      @update:model-value="people.choose"
      :label="t('daily.whose')"
      :options="options"
    />
  </div>
</template>

<style scoped>
.whose {
  padding: var(--space-3) var(--space-4);
}
</style>
