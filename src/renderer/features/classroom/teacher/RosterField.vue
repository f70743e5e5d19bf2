<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue';
import { t } from '@shared/i18n';
import { matchRegister, type RegisterMatch } from '@shared/classroom/names';
import { MAX_PUPILS, type Pupil } from '@shared/classroom/views';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { readRoster } from './roster-text';

/** Enough for a whole register with all its columns. A school's is read no further. */
const MOST_CHARACTERS = 30_000;

const { known = [] } = defineProps<{
  /** The pupils that the class already has. */
  known?: Pupil[];
  error: string | null;
}>();
/** As `add-pupils` takes them. */
const renames = defineModel<Record<string, string | null>>('renames', { default: () => ({}) });
const emit = defineEmits<{ read: [names: string[]] }>();

const text = ref('');
const swapped = ref(false);
const roster = computed(() =>
  readRoster(text.value.slice(0, MOST_CHARACTERS), { swapped: swapped.value }),
);
const match = computed(() => matchRegister(known, roster.value.names));
const repeated = computed(() => match.value.repeated);
const names = computed(() =>
  match.value.fresh.filter((name) => !Object.values(renames.value).includes(name)),
);
const total = computed(() => known.length + names.value.length);

/** Two pupils cannot both be the same one of the pasted names. */
function choicesFor({
  pupil,
  names: fuller,
}: RegisterMatch<Pupil>['unsure'][number]): Choice<string | null>[] {
  const free = fuller.filter(
    (name) => names.value.includes(name) || renames.value[pupil.id] === name,
  );
  return [
    ...free.map((value) => ({ value, label: value })),
    { value: null, label: t('roster.noneOfThem') },
  ];
}

watch(roster, () => (renames.value = {}));
watchEffect(() => emit('read', roster.value.names));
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
  <ChoiceGroup
    v-for="each in match.unsure"
    :key="each.pupil.id"
    :model-value="renames[each.pupil.id]"
    :label="t('roster.whichIsKnown', { name: each.pupil.name })"
    :options="choicesFor(each)"
    @update:model-value="renames = { ...renames, [each.pupil.id]: $event ?? null }"
  />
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
