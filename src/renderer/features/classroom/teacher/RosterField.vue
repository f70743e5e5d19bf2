<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { t } from '@shared/i18n';
import { MAX_PUPILS } from '@shared/classroom/views';
import { isSameName } from '@shared/text';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { readRoster } from './roster-text';

/** Enough for a whole register with all its columns. A school's is read no further. */
const MOST_CHARACTERS = 30_000;

const { known = [] } = defineProps<{
  /** The names that the class already has. */
  known?: string[];
  error: string | null;
}>();
const emit = defineEmits<{ read: [names: string[]] }>();

const text = ref('');
const swapped = ref(false);
const roster = computed(() =>
  readRoster(text.value.slice(0, MOST_CHARACTERS), { swapped: swapped.value }),
);
const isKnown = (name: string): boolean => known.some((other) => isSameName(other, name));
const repeated = computed(() => roster.value.names.filter(isKnown));
const names = computed(() => roster.value.names.filter((name) => !isKnown(name)));
const total = computed(() => known.length + names.value.length);

watchEffect(() => emit('read', names.value));
</script>

<!-- A place to paste a register, which shows the names as the pupils will see them. -->
<template>
  <TextField
    v-model="text"
    :label="t('roster.names')"
    :hint="t('roster.namesHint')"
    :error="error"
    multiline
    rows="5"
    spellcheck="false"
  />
  <ToggleSwitch v-if="roster.mayBeSwapped" v-model="swapped" :label="t('roster.swapped')" />
  <InlineNote v-if="total > MAX_PUPILS && !error" tone="bad">
    {{ t('roster.tooMany', { count: total, most: MAX_PUPILS }) }}
  </InlineNote>
  <template v-if="total <= MAX_PUPILS && names.length > 0">
    <p class="eyebrow" role="status">{{ t('roster.found', { count: names.length }) }}</p>
    <ul class="plain-list cluster">
      <li v-for="name in names" :key="name" class="sunken smaller">{{ name }}</li>
    </ul>
  </template>
  <InlineNote v-if="repeated.length > 0">
    {{ t('roster.repeated', { names: repeated }) }}
  </InlineNote>
</template>

<style scoped>
ul {
  gap: var(--space-1);
}

li {
  padding: 0.125rem var(--space-2);
}
</style>
