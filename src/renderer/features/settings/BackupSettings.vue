<script setup lang="ts">
import { Download, Upload } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { onUnmounted, ref, shallowRef, useId } from 'vue';
import { type Message, message, say, t } from '@shared/i18n';
import { describePlan, type RestorePlan } from '@shared/library/backups';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { call } from '@renderer/connection/api';
import { saveOffered, sendFile } from '@renderer/connection/files';
import { useHostLink } from '@renderer/connection/host-link';
import { useTable } from '@renderer/connection/table';

const hostLink = useHostLink();
const picker = useFileDialog({ multiple: false, reset: true });
const table = useTable();
const titleId = useId();
const last = ref<string | null>();
const plan = shallowRef<RestorePlan | null>(null);
const note = shallowRef<{ tone: 'good' | 'bad'; lines: Message[] } | null>(null);
/** The backup that was last sent to the host. */
let chosen = { fileId: '', name: '' };
let isBusy = false;
let isRestored = false;

async function refresh(): Promise<void> {
  const found = await call({ type: 'last-backup' });
  if (found.ok) last.value = found.value;
}

/** Gives nothing for a refusal, which it shows, or for a second press. */
async function attempt<Value>(step: () => Promise<Outcome<Value>>): Promise<Value | undefined> {
  if (isBusy) return;
  isBusy = true;
  note.value = null;
  const outcome = await step().finally(() => (isBusy = false));
  if (outcome.ok) return outcome.value;
  note.value = { tone: 'bad', lines: [outcome.why] };
}

async function backUp(): Promise<void> {
  const name = await attempt(() => call({ type: 'back-up' }).then(saveOffered));
  if (name) note.value = { tone: 'good', lines: [message('backups.saved', { name })] };
}

function choose(): void {
  if (table.view || hostLink.view?.open)
    note.value = { tone: 'bad', lines: [message('backups.hosting')] };
  else picker.open();
}

async function planFor(file: File): Promise<Outcome<RestorePlan>> {
  const sent = await sendFile('send-backup-piece', file);
  if (!sent.ok) return sent;
  chosen = { fileId: sent.value, name: file.name };
  return call({ type: 'plan-restore', ...chosen });
}

async function consider(file: File): Promise<void> {
  const found = await attempt(() => planFor(file));
  if (found?.replaces) plan.value = found;
  else if (found) await restore(describePlan(found));
}

async function restore(details: Message[] = []): Promise<void> {
  const path = await attempt(() => call({ type: 'restore', ...chosen }));
  if (path === undefined) return;
  isRestored = true;
  const undo = path ? [message('backups.undo', { path })] : [];
  note.value = { tone: 'good', lines: [message('backups.restored'), ...details, ...undo] };
  await refresh();
}

picker.onChange((files) => files?.[0] && consider(files[0]));
void refresh();
// The screen behind still shows what was replaced.
onUnmounted(() => isRestored && location.reload());
</script>

<template>
  <section class="backups stack" :aria-labelledby="titleId">
    <h3 :id="titleId" class="eyebrow">{{ t('backups.title') }}</h3>
    <p class="smaller">{{ t(hostLink.view?.isLocal ? 'backups.hint' : 'backups.elsewhere') }}</p>
    <div v-if="hostLink.view?.isLocal" class="buttons abreast">
      <AppButton :icon="Download" @click="backUp">{{ t('backups.backUp') }}</AppButton>
      <AppButton :icon="Upload" @click="choose">{{ t('backups.restore') }}</AppButton>
    </div>
    <div role="status">
      <InlineNote
        v-if="note"
        :tone="note.tone"
        @vue:mounted="$event.el?.scrollIntoView({ block: 'nearest' })"
      >
        <p v-for="line in note.lines" :key="line.code">{{ say(line) }}</p>
      </InlineNote>
      <p v-else-if="last !== undefined" class="smaller">
        {{ last ? t('backups.last', { at: Date.parse(last) }) : t('backups.noneYet') }}
      </p>
    </div>
    <ConfirmDialog
      v-if="plan"
      danger
      :title="t('backups.confirm')"
      :description="describePlan(plan).map(say).join(' ')"
      :confirm-label="t('backups.replace')"
      @confirm="restore()"
      @update:open="plan = null"
    />
  </section>
</template>

<style scoped>
.backups {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line-soft);
}

.buttons {
  flex-wrap: wrap;
}

.buttons > * {
  flex: 1 1 auto;
}
</style>
