<script setup lang="ts">
import { computed, ref } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useNotices } from '@renderer/ui/notices';
import { useRoom } from '@renderer/connection/room';

const props = defineProps<{ classId: string; name: string }>();
const emit = defineEmits<{ close: [] }>();
const room = useRoom();

// The new year has a new id, so a second press cannot archive that too.
const { classId } = props;
const names = ref<'keep' | 'clear'>('keep');
const choices = computed(() =>
  (['keep', 'clear'] as const).map((value) => ({ value, label: t(`years.${value}`) })),
);
const refusal = ref<string | null>(null);

async function start(): Promise<void> {
  const started = await room.act({ type: 'start-year', classId, names: names.value });
  if (started.ok) {
    useNotices().notify(t('years.started'));
    emit('close');
  } else refusal.value = say(started.why);
}
</script>

<template>
  <AppDialog
    :title="t('years.askStart', { name })"
    :description="t('years.warning')"
    @update:open="emit('close')"
  >
    <ChoiceGroup v-model="names" :label="t('years.names')" :options="choices" />
    <InlineNote v-if="refusal" tone="bad">{{ refusal }}</InlineNote>
    <template #actions>
      <AppButton autofocus @click="emit('close')">{{ t('cancel') }}</AppButton>
      <AppButton variant="primary" @click="start">{{ t('years.start') }}</AppButton>
    </template>
  </AppDialog>
</template>
