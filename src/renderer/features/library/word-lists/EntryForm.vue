<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { TypedEntry } from '@shared/library/list-entry';
import { type Message, say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';

const {
  entry,
  clue = '',
  put,
} = defineProps<{
  /** The word that is being changed. Without one, the form adds words. */
  entry?: TypedEntry;
  /** What a pupil now sees of it. */
  clue?: string;
  put: (typed: TypedEntry) => Promise<Outcome<unknown>>;
}>();
const emit = defineEmits<{ done: [] }>();

const start: TypedEntry = entry ?? { spelling: '', note: '' };
const spelling = ref(start.spelling);
const note = ref(start.note);
const startClue = start.ownClue ?? clue;
const typedClue = ref(startClue);
const refusal = shallowRef<Message | null>(null);
const wordField = useTemplateRef('wordField');
const form = useTemplateRef('form');
let saving: Promise<boolean> | null = null;

watch([spelling, note, typedClue], () => (refusal.value = null));
watch(refusal, (why) => why && form.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
onMounted(() => entry && wordField.value?.focus());

async function send(): Promise<boolean> {
  // A clue that she has left alone goes on following its sentence.
  const ownClue = typedClue.value === startClue ? start.ownClue : typedClue.value;
  const outcome = await put({ spelling: spelling.value, note: note.value, ownClue });
  if (!outcome.ok) refusal.value = outcome.why;
  else if (entry) emit('done');
  else spelling.value = note.value = '';
  wordField.value?.focus();
  return outcome.ok;
}

/** Pressing twice saves once. */
function save(): Promise<boolean> {
  return (saving ??= send().finally(() => (saving = null)));
}

/** False if what was typed is refused, and so is still in the form. */
async function saveTyping(): Promise<boolean> {
  const isUntouched =
    spelling.value === start.spelling && note.value === start.note && typedClue.value === startClue;
  return isUntouched || save();
}

defineExpose({ saveTyping });
</script>

<template>
  <form ref="form" class="entry-form cluster" @submit.prevent="save">
    <div class="word">
      <TextField
        ref="wordField"
        v-model="spelling"
        :label="t(entry ? 'listWords.word' : 'listWords.newWord')"
        autocapitalize="off"
      />
    </div>
    <div class="note">
      <TextField
        v-model="note"
        :label="t('listWords.note')"
        :placeholder="t('listWords.optional')"
      />
    </div>
    <div v-if="entry" class="below">
      <TextField v-model="typedClue" :label="t('listWords.clue')" :hint="t('listWords.clueHint')" />
    </div>
    <div class="buttons cluster" :class="{ below: entry }">
      <AppButton v-if="entry" @click="emit('done')">{{ t('cancel') }}</AppButton>
      <AppButton type="submit">{{ t(entry ? 'listWords.keep' : 'listWords.add') }}</AppButton>
    </div>
    <InlineNote v-if="refusal" class="below" tone="bad">{{ say(refusal) }}</InlineNote>
  </form>
</template>

<style scoped>
.entry-form {
  gap: var(--space-2);
  align-items: end;
}

.word {
  flex: 1 1 7rem;
  min-width: 0;
}

.note {
  flex: 3 1 11rem;
  min-width: 0;
}

.buttons {
  justify-content: flex-end;
}

.below {
  flex-basis: 100%;
}
</style>
