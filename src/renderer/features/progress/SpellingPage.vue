<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { call } from '@renderer/connection/api';
import { dayOf } from '@renderer/table/score/sheet-reading';
import PrintAndSave from '@renderer/features/common/PrintAndSave.vue';
import SpellingSheet from './SpellingSheet.vue';

const { person } = defineProps<{ person: { id: string; name: string } }>();
defineEmits<{ close: [] }>();

const personId = computed(() => person.id);
const answer = computedAsync(() => call({ type: 'spelling-record', personId: personId.value }));
const record = computed(() => {
  const found = answer.value?.ok ? answer.value.value : null;
  return found && found.secure.length + found.toLearn.length > 0 ? found : null;
});
const title = computed(() => t('spellings.of', { name: person.name }));
</script>

<!-- A child's page, at home and in class. The slot is for what else can be done about the child. -->
<template>
  <AppDialog :title="title" size="large" @update:open="$emit('close')">
    <SpellingSheet v-if="record" :record="record" />
    <p v-else-if="answer?.ok" class="soft">{{ t('spellings.none') }}</p>
    <InlineNote v-else-if="answer" tone="bad">{{ say(answer.why) }}</InlineNote>
    <template #actions>
      <slot />
      <PrintAndSave v-if="record" :file-name="title">
        <article>
          <header>
            <h1>{{ title }}</h1>
            <p class="soft">{{ dayOf(new Date().toISOString()) }}</p>
          </header>
          <SpellingSheet :record="record" is-printed />
        </article>
      </PrintAndSave>
    </template>
  </AppDialog>
</template>

<style scoped>
article {
  font-size: 10.5pt;
}

header {
  margin-bottom: 5mm;
}

h1 {
  color: var(--felt);
  font-size: 24pt;
}
</style>
