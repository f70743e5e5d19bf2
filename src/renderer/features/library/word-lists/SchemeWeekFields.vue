<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import { COUNTRIES, READY_MADE_LANGUAGE, type SchemePlace } from '@shared/library/ready-made';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { call } from '@renderer/connection/api';
import { useAnswer } from '@renderer/connection/use-answer';

const place = defineModel<SchemePlace>({ required: true });

const answer = useAnswer(
  () => place.value.year,
  (year) => call({ type: 'ready-made-lists', year }),
);
const weeks = computed(() => (answer.value?.ok ? answer.value.value[place.value.country] : []));

const weekOptions = computed(() =>
  weeks.value.map(({ pattern }, at) => ({ value: at + 1, label: `${at + 1}. ${pattern}` })),
);
const countries = COUNTRIES.map((value) => ({ value, label: value.toUpperCase() }));
</script>

<template>
  <div class="fields cluster">
    <SelectField
      class="week"
      :model-value="place.week"
      :label="t('readyMade.week')"
      :options="weekOptions"
      @update:model-value="place = { ...place, week: $event }"
    />
    <ChoiceGroup
      :model-value="place.country"
      :label="t('readyMade.country')"
      :options="countries"
      @update:model-value="place = { ...place, country: $event }"
    />
  </div>
  <InlineNote v-if="answer && !answer.ok" tone="bad">{{ say(answer.why) }}</InlineNote>
  <p v-else class="words soft smaller" :lang="READY_MADE_LANGUAGE">
    {{ weeks[place.week - 1]?.spellings.join(', ') }}
  </p>
</template>

<style scoped>
.fields {
  align-items: end;
}

.week {
  flex: 1 1 14rem;
  min-width: 0;
}

/* Keeps its line while the words are on their way. */
.words {
  min-height: 1.5em;
}
</style>
