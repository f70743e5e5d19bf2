<script setup lang="ts">
import { Merge, Pencil, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { BookPlayer } from '@shared/library/score-book';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import NameField from '@renderer/ui/NameField.vue';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import { forgetNames } from './forget-names';

const { player, others } = defineProps<{
  player: BookPlayer;
  /** The people that they could be merged with. */
  others: BookPlayer[];
}>();
/** With the key of the player to show next, if there is one. */
const emit = defineEmits<{ change: [key?: string] }>();
const { notify, announce } = useNotices();

const renaming = ref(false);
const merging = ref(false);
const deleting = ref(false);
const busy = ref(false);
const problem = ref<string | null>(null);
const name = ref('');
const intoKey = ref<string | null>(null);

const into = computed(() => others.find(({ key }) => key === intoKey.value));
const choices = computed(() => [
  { value: null, label: t('book.choosePlayer') },
  ...others.map((other) => ({ value: other.key, label: other.name })),
]);

function beginRenaming(): void {
  name.value = player.name;
  problem.value = null;
  renaming.value = true;
}

function beginMerging(): void {
  intoKey.value = null;
  problem.value = null;
  merging.value = true;
}

/** A refusal is shown in the dialog, which keeps what was typed or chosen. */
async function submit(change: () => Promise<Outcome<string>>, news: string): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  const changed = await change().finally(() => (busy.value = false));
  problem.value = changed.ok ? null : say(changed.why);
  if (!changed.ok) return;
  renaming.value = merging.value = false;
  announce(news);
  emit('change', changed.value);
}

function rename(): void {
  void submit(
    () => call({ type: 'rename-player', key: player.key, name: name.value }),
    t('book.renamed'),
  );
}

function merge(): void {
  const key = intoKey.value;
  if (key === null) problem.value = t('book.chooseFirst');
  else
    void submit(
      () => call({ type: 'merge-players', key: player.key, intoKey: key }),
      t('book.merged'),
    );
}

async function remove(): Promise<void> {
  const names = [player.name, ...player.formerNames];
  busy.value = true;
  const deleted = await call({ type: 'delete-player', key: player.key });
  busy.value = false;
  if (deleted.ok) {
    forgetNames(names);
    announce(t('book.deleted'));
  } else {
    notify(say(deleted.why));
  }
  emit('change');
}
</script>

<template>
  <div class="player-tools cluster">
    <AppButton variant="quiet" size="small" :icon="Pencil" :disabled="busy" @click="beginRenaming">
      {{ t('book.rename') }}
    </AppButton>
    <AppButton
      v-if="others.length > 0"
      variant="quiet"
      size="small"
      :icon="Merge"
      :disabled="busy"
      @click="beginMerging"
    >
      {{ t('book.merge') }}
    </AppButton>
    <AppButton
      variant="quiet"
      size="small"
      :icon="Trash2"
      :disabled="busy"
      @click="deleting = true"
    >
      {{ t('book.deletePlayer') }}
    </AppButton>

    <AppDialog
      v-slot="{ formId }"
      v-model:open="renaming"
      :title="t('book.renameTitle', { name: player.name })"
      :description="t('book.renameHint')"
      :submit="t('book.rename')"
      size="small"
    >
      <form :id="formId" class="stack" @submit.prevent="rename">
        <NameField v-model="name" :label="t('book.newName')" autofocus />
        <InlineNote v-if="problem" tone="bad">{{ problem }}</InlineNote>
      </form>
    </AppDialog>

    <AppDialog
      v-slot="{ formId }"
      v-model:open="merging"
      :title="t('book.mergeTitle', { name: player.name })"
      :description="t('book.mergeHint')"
      :submit="t('book.merge')"
      size="small"
    >
      <form :id="formId" class="stack" @submit.prevent="merge" @change="problem = null">
        <SelectField
          v-model="intoKey"
          :label="t('book.sameAs', { name: player.name })"
          :options="choices"
        />
        <InlineNote v-if="problem" tone="bad">{{ problem }}</InlineNote>
        <p v-else-if="into">{{ t('book.mergeWarning', { into: into.name }) }}</p>
      </form>
    </AppDialog>

    <ConfirmDialog
      v-model:open="deleting"
      :title="t('book.deleteQuestion', { name: player.name })"
      :description="t('book.deleteWarning')"
      :confirm-label="t('library.delete')"
      danger
      @confirm="remove"
    />
  </div>
</template>
