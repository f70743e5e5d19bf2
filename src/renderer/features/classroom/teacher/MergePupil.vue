<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { Pupil } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useRoom } from '@renderer/connection/room';
import OtherPupilField from './OtherPupilField.vue';

const { pupils } = defineProps<{ pupil: Pupil; pupils: Pupil[] }>();
const room = useRoom();
const goneId = ref<string | null>(null);
const gone = computed(() => pupils.find(({ id }) => id === goneId.value));
const asking = ref(false);

async function merge(keptId: string, other: Pupil): Promise<void> {
  if (await room.attempt({ type: 'merge-pupils', keptId, goneId: other.id })) goneId.value = null;
}
</script>

<template>
  <details v-if="pupils.length > 1">
    <summary>{{ t('pupils.twice') }}</summary>
    <form class="field-and-button" @submit.prevent="asking = gone !== undefined">
      <OtherPupilField
        v-model="goneId"
        :label="t('pupils.otherName')"
        :pupils="pupils"
        :except="pupil"
      />
      <AppButton type="submit" :disabled="!gone">{{ t('pupils.merge') }}</AppButton>
    </form>
  </details>
  <ConfirmDialog
    v-if="asking && gone"
    v-model:open="asking"
    :title="t('people.atHome.ask', { pupil: pupil.name, name: gone.name })"
    :description="t('pupils.mergeWarning', { kept: pupil.name, gone: gone.name })"
    :confirm-label="t('pupils.merge')"
    danger
    @confirm="merge(pupil.id, gone)"
  />
</template>
