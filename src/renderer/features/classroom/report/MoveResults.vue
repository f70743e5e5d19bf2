<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { LessonReport } from '@shared/classroom/marking';
import type { Pupil } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import OtherPupilField from '@renderer/features/classroom/teacher/OtherPupilField.vue';
import { useRoom } from '@renderer/connection/room';
import { lessonName } from './wording';

const { report, pupil } = defineProps<{ report: LessonReport; pupil: Pupil }>();
const emit = defineEmits<{ close: [] }>();
const room = useRoom();

const toId = ref<string | null>(null);
const target = computed(() => report.pupils.find((row) => row.pupil.id === toId.value));
const discarding = ref(false);

async function move(to: string | null): Promise<void> {
  const action = {
    type: 'move-results',
    lessonId: report.lesson.id,
    pupilId: pupil.id,
    to,
  } as const;
  if (await room.attempt(action)) emit('close');
}
</script>

<template>
  <AppDialog
    :title="t('results.of', { name: pupil.name })"
    :description="lessonName(report.lesson)"
    @update:open="emit('close')"
  >
    <OtherPupilField
      v-model="toId"
      :label="t('results.whose')"
      :pupils="report.pupils.map((row) => row.pupil)"
      :except="pupil"
    />
    <InlineNote v-if="target?.results.length">{{
      t('results.joins', { name: target.pupil.name })
    }}</InlineNote>
    <ConfirmDialog
      v-if="discarding"
      v-model:open="discarding"
      :title="t('results.askDiscard', { name: pupil.name })"
      :description="t('results.discardWarning')"
      :confirm-label="t('results.discard')"
      danger
      @confirm="move(null)"
    />
    <template #actions>
      <AppButton variant="quiet" :icon="Trash2" @click="discarding = true">{{
        t('results.discard')
      }}</AppButton>
      <AppButton variant="primary" :disabled="!target" @click="move(toId)">{{
        t('results.move')
      }}</AppButton>
    </template>
  </AppDialog>
</template>
