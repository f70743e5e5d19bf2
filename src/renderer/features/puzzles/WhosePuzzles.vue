<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { usePeople } from '@renderer/connection/people';

const people = usePeople();
const cameUnnamed = people.isLoaded && !people.current;
const options = computed((): Choice<string | null>[] => [
  ...people.people.map(({ id, name }) => ({ value: id, label: name })),
  ...(cameUnnamed || !people.current ? [{ value: null, label: t('earlier.somebodyElse') }] : []),
]);
</script>

<template>
  <PaperPanel v-if="people.people.length > 1" :title="t('daily.whose')">
    <ChoiceGroup
      :model-value="people.current?.id ?? null"
      :label="t('daily.whose')"
      hide-label
      :options="options"
      @update:model-value="people.choose"
    />
  </PaperPanel>
</template>
