<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@shared/i18n';
import type { SpellingGroupView } from '@shared/classroom/views';
import { MAX_NAME_LENGTH } from '@shared/text';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { useRoom } from '@renderer/connection/room';

const { group } = defineProps<{ group: SpellingGroupView }>();
const room = useRoom();

/** Null unless she is renaming it. */
const typed = ref<string | null>(null);

async function rename(spellingGroup: string): Promise<void> {
  const { pupilIds } = group;
  const isKept = spellingGroup.trim() === '';
  if (isKept || (await room.attempt({ type: 'set-spelling-group', pupilIds, spellingGroup })))
    typed.value = null;
}
</script>

<template>
  <header class="abreast">
    <h2 class="truncate">{{ group.name }}</h2>
    <IconButton
      :icon="Pencil"
      :label="t('spellingGroups.rename', { name: group.name })"
      @click="typed = group.name"
    />
    <AppDialog
      v-if="typed !== null"
      v-slot="{ formId }"
      :title="t('spellingGroups.rename', { name: group.name })"
      size="small"
      :submit="t('teacher.rename')"
      @update:open="typed = null"
    >
      <form :id="formId" @submit.prevent="rename(typed)">
        <TextField
          v-model="typed"
          :label="t('pupils.name')"
          :maxlength="MAX_NAME_LENGTH"
          autofocus
        />
      </form>
    </AppDialog>
  </header>
</template>

<style scoped>
h2 {
  flex: 1;
  font-size: var(--text-lg);
}
</style>
