<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { Roster } from '@shared/classroom/report';
import type { ArchivedYear } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useRoom } from '@renderer/connection/room';
import OtherPupilField from '@renderer/features/classroom/teacher/OtherPupilField.vue';
import { yearName } from './wording';

const { roster } = defineProps<{ year: ArchivedYear; roster: Roster }>();
const room = useRoom();

const pupilId = ref<string | null>(null);
const pupil = computed(() => roster.pupils.find(({ id }) => id === pupilId.value));
const asking = ref<'pupil' | 'year' | null>(null);
</script>

<!-- Pupils who have left are known only here, so this is where they are deleted. -->
<template>
  <div class="year-tools cluster">
    <AppButton
      v-if="year.canReopen"
      :icon="Undo2"
      @click="room.attempt({ type: 'reopen-year', classId: year.id })"
    >
      {{ t('years.reopen') }}
    </AppButton>
    <OtherPupilField v-model="pupilId" :label="t('years.deletePupil')" :pupils="roster.pupils" />
    <AppButton v-if="pupil" :icon="Trash2" @click="asking = 'pupil'">
      {{ t('teacher.delete') }}
    </AppButton>
    <AppButton variant="quiet" :icon="Trash2" @click="asking = 'year'">
      {{ t('years.delete') }}
    </AppButton>
    <ConfirmDialog
      v-if="asking === 'pupil' && pupil"
      :title="t('teacher.askDelete', { name: pupil.name })"
      :description="t('pupils.deleteWarning')"
      :confirm-label="t('teacher.delete')"
      danger
      @confirm="room.attempt({ type: 'delete-pupil', pupilId: pupil.id })"
      @update:open="asking = null"
    />
    <ConfirmDialog
      v-if="asking === 'year'"
      :title="t('years.askDelete', { year: yearName(year) })"
      :description="t('years.deleteWarning')"
      :confirm-label="t('teacher.delete')"
      danger
      @confirm="room.attempt({ type: 'delete-class', classId: year.id })"
      @update:open="asking = null"
    />
  </div>
</template>

<style scoped>
.year-tools {
  align-items: flex-end;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line-soft);
}
</style>
