<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef } from 'vue';
import { say, t } from '@shared/i18n';
import type { ClassSummary, TeacherView } from '@shared/classroom/views';
import { MAX_TABLE_NAME_LENGTH } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { usualLanguage } from '@renderer/ui/language-names';
import ListRow from '@renderer/features/common/ListRow.vue';
import { useRoom } from '@renderer/connection/room';
import RosterField from './RosterField.vue';

const { view } = defineProps<{ view: TeacherView }>();
const emit = defineEmits<{ chosen: [] }>();
const room = useRoom();

const name = ref('');
const roster = useTemplateRef('roster');
const refusal = ref<string | null>(null);
let creating: Promise<void> | null = null;
const doomed = shallowRef<ClassSummary | null>(null);

/** Reading the register takes a moment, in which a second press must not make a second class. */
async function createOnce(): Promise<void> {
  creating ??= create().finally(() => (creating = null));
  await creating;
}

async function create(): Promise<void> {
  const register = await roster.value?.read();
  if (!register) return;
  const className = name.value.trim() || t('classes.unnamed');
  const language = usualLanguage().id;
  const outcome = await room.act({
    type: 'new-class',
    name: className,
    names: register.names,
    spellingGroups: register.spellingGroups,
    language,
  });
  if (outcome.ok) emit('chosen');
  else refusal.value = say(outcome.why);
}

async function choose(classId: string): Promise<void> {
  const isOpen = classId === view.classId;
  if (isOpen || (await room.attempt({ type: 'choose-class', classId }))) emit('chosen');
}
</script>

<template>
  <div class="class-picker stack">
    <PaperPanel v-if="view.classes.length > 0" :title="t('classes.yours')">
      <ul class="plain-list">
        <ListRow
          v-for="each in view.classes"
          :key="each.id"
          :title="each.name"
          :detail="t('classes.facts', { pupils: each.pupils, lessons: each.lessons })"
        >
          <AppButton
            :aria-label="t('classes.teachNamed', { name: each.name })"
            @click="choose(each.id)"
          >
            {{ t('classes.teach') }}
          </AppButton>
          <IconButton
            :icon="Trash2"
            :label="t('classes.deleteNamed', { name: each.name })"
            @click="doomed = each"
          />
        </ListRow>
      </ul>
    </PaperPanel>
    <PaperPanel :title="t('classes.new')">
      <form class="stack" @submit.prevent="createOnce">
        <TextField
          v-model="name"
          :label="t('classes.name')"
          :placeholder="t('classes.unnamed')"
          :maxlength="MAX_TABLE_NAME_LENGTH"
        />
        <RosterField ref="roster" v-model:error="refusal" />
        <AppButton variant="primary" type="submit">{{ t('classes.create') }}</AppButton>
        <p class="soft smaller">{{ t('classes.private') }}</p>
      </form>
    </PaperPanel>
    <ConfirmDialog
      v-if="doomed"
      :title="t('teacher.askDelete', { name: doomed.name })"
      :description="t('classes.deleteWarning')"
      :confirm-label="t('teacher.delete')"
      danger
      @confirm="room.attempt({ type: 'delete-class', classId: doomed.id })"
      @update:open="doomed = null"
    />
  </div>
</template>

<style scoped>
.class-picker {
  gap: var(--space-4);
  width: min(100%, 46rem);
  margin: 0 auto;
}
</style>
