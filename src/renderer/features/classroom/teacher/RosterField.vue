<script setup lang="ts">
import { FileUp, X } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import { matchRegister, type RegisterMatch, registerOf } from '@shared/classroom/names';
import { MAX_PUPILS, type Pupil } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { call } from '@renderer/connection/api';
import { awaitsAnswer } from '@renderer/features/importing/columns';
import PreviewTable from '@renderer/features/importing/PreviewTable.vue';
import { useFileChoice } from '@renderer/features/importing/use-file-choice';
import { usePreview } from '@renderer/features/importing/use-preview';

const TYPING_PAUSE_MS = 300;

/** As `new-class` and `add-pupils` take it. */
export interface Register {
  names: string[];
  spellingGroups: Record<string, string>;
  renames: Record<string, string | null>;
}

/** Why the class would not take the register. It goes once that is changed. */
const error = defineModel<string | null>('error', { required: true });
const { known = [] } = defineProps<{
  /** The pupils that the class already has. */
  known?: Pupil[];
}>();

const text = ref('');
/** The text as it was when she last paused. */
const textToRead = ref('');
const file = shallowRef<File | null>(null);
const renames = shallowRef<Register['renames']>({});

const { isOver, openPicker } = useFileChoice((chosen) => (file.value = chosen));
const { choices, preview, refusal, isReading, settled } = usePreview(
  computed(() => file.value ?? (textToRead.value ? new Blob([textToRead.value]) : null)),
  (fileId, chosen) => call({ type: 'preview-register', fileId, choices: chosen }),
);

const pupils = computed(() => preview.value?.pupils ?? []);
const listed = computed(() => pupils.value.map(({ name }) => name));
const groups = computed(
  () => new Map(pupils.value.flatMap(({ name, group }) => (group ? [[name, group]] : []))),
);
const match = computed(() => matchRegister(known, listed.value));
const problem = computed(() => (refusal.value ? say(refusal.value) : error.value));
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

function takeText(): void {
  textToRead.value = text.value.trim() === '' ? '' : text.value;
}

/** All that she has typed or chosen. Null if it cannot be taken yet, and the field says why. */
async function read(): Promise<Register | null> {
  takeText();
  await settled();
  if (refusal.value) return null;
  if (preview.value && awaitsAnswer(preview.value, choices.value)) {
    error.value = t('preview.answerFirst');
    return null;
  }
  return { ...registerOf(pupils.value), renames: renames.value };
}

watchDebounced(text, takeText, { debounce: TYPING_PAUSE_MS });
watch(choices, () => (renames.value = {}), { flush: 'sync' });
watch([text, renames], () => (error.value = null));
defineExpose({ read });
</script>

<!-- A place to type, paste or drop a register, which shows the names as the pupils will see them. -->
<template>
  <div v-if="file" class="file abreast sunken">
    <b class="truncate">{{ file.name }}</b>
    <IconButton :icon="X" :label="t('roster.removeFile')" @click="file = null" />
  </div>
  <template v-else>
    <TextField
      v-model="text"
      :label="t('roster.names')"
      :hint="t('roster.namesHint')"
      multiline
      rows="5"
      spellcheck="false"
    />
    <div class="kinds cluster">
      <AppButton size="small" :icon="FileUp" @click="openPicker">
        {{ t(isOver ? 'library.letGo' : 'library.chooseFile') }}
      </AppButton>
      <span class="soft smaller">{{ t('library.fileKinds') }}</span>
    </div>
  </template>
  <progress v-if="file && isReading && !preview" :aria-label="file.name" />
  <template v-if="preview">
    <p class="eyebrow" role="status">{{ t('roster.found', { count: names.length }) }}</p>
    <PreviewTable
      v-slot="{ gives }"
      v-model="choices"
      kind="register"
      :preview="preview"
      :is-reading="isReading"
    >
      <b>{{ gives.join(', ') }}</b>
      <bdi class="group soft">{{ groups.get(gives[0] ?? '') }}</bdi>
    </PreviewTable>
  </template>
  <ChoiceGroup
    v-for="each in match.unsure"
    :key="each.pupil.id"
    :model-value="renames[each.pupil.id]"
    :label="t('roster.whichIsKnown', { name: each.pupil.name })"
    :options="choicesFor(each)"
    @update:model-value="renames = { ...renames, [each.pupil.id]: $event ?? null }"
  />
  <InlineNote v-if="problem" tone="bad">{{ problem }}</InlineNote>
  <InlineNote v-else-if="total > MAX_PUPILS" tone="bad">
    {{ t('roster.tooMany', { count: total, most: MAX_PUPILS }) }}
  </InlineNote>
  <InlineNote v-if="repeated.length > 0">
    {{ t('roster.repeated', { names: repeated }) }}
  </InlineNote>
</template>

<style scoped>
.file {
  justify-content: space-between;
  min-width: 0;
  padding-left: var(--space-3);
}

.group {
  margin-left: var(--space-2);
}

.kinds {
  align-items: center;
}

progress {
  width: 100%;
  accent-color: var(--text-accent);
}
</style>
