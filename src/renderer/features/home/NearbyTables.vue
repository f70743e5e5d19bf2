<script setup lang="ts">
import { CircleHelp, Lock, LogIn, Radar } from '@lucide/vue';
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onUnmounted,
  ref,
  useTemplateRef,
  watch,
} from 'vue';
import { parseAddress } from '@shared/protocol/address';
import { say, t } from '@shared/i18n';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { useNotices } from '@renderer/ui/notices';
import JoinClass from '@renderer/features/join/JoinClass.vue';
import JoinForm from '@renderer/features/join/JoinForm.vue';
import { describeTable, labelTables, tableState } from '@renderer/features/common/table-facts';
import { addressesOf, useDiscovery } from '@renderer/connection/discovery';
import ListRow from '@renderer/features/common/ListRow.vue';
import { useJoining } from './use-joining';

const AppDialog = defineAsyncComponent(() => import('@renderer/ui/controls/AppDialog.vue'));
const FindingHelp = defineAsyncComponent(() => import('./FindingHelp.vue'));

const discovery = useDiscovery();
onUnmounted(discovery.look());
const listed = computed(() => labelTables(discovery.tables));

const { busy, refusal, unanswered, asking, join } = useJoining();
const typed = ref('');
const typingError = ref<string | null>(null);
const helping = ref(false);
/** Asked for or in use, so the panel stays even with no table to list. */
const wanted = ref(false);
const form = useTemplateRef('form');
const { announce } = useNotices();

watch(
  () => listed.value.length > 0,
  (areSome) => areSome && !wanted.value && announce(t('nearby.title')),
);

async function unfold(): Promise<void> {
  wanted.value = true;
  await nextTick();
  form.value?.querySelector('input')?.focus();
}

async function joinTyped(): Promise<void> {
  const parsed = parseAddress(typed.value);
  typingError.value = parsed.ok ? null : say(parsed.why);
  if (parsed.ok) await join([parsed.value.address], parsed.value);
  else refusal.value = null;
}
</script>

<template>
  <AppButton v-if="listed.length === 0 && !wanted" :icon="LogIn" @click="unfold">
    {{ t('nearby.find') }}
  </AppButton>
  <PaperPanel v-else class="nearby" :title="t('nearby.title')" @focusin="wanted = true">
    <div aria-live="polite">
      <ul v-if="listed.length > 0" class="plain-list">
        <ListRow
          v-for="{ table, label } in listed"
          :key="table.tableId"
          :title="label"
          :detail="describeTable(table)"
        >
          <template #badges>
            <AppBadge
              :tone="tableState(table) === 'open' ? 'good' : undefined"
              :icon="table.locked ? Lock : undefined"
            >
              {{ t(`nearby.${tableState(table)}`) }}
            </AppBadge>
          </template>
          <AppButton
            :aria-label="t('nearby.joinTable', { name: label })"
            @click="join(addressesOf(table), table)"
          >
            {{ t('nearby.join') }}
          </AppButton>
        </ListRow>
      </ul>
      <p v-else class="none soft abreast">
        <Radar aria-hidden="true" />
        {{ t(discovery.report?.enabled === false ? 'nearby.turnedOff' : 'nearby.none') }}
      </p>
    </div>

    <form ref="form" class="field-and-button" @submit.prevent="joinTyped">
      <TextField
        v-model="typed"
        :label="t('nearby.address')"
        :placeholder="t('nearby.example')"
        spellcheck="false"
        :error="typingError"
      />
      <AppButton type="submit">{{ t('nearby.join') }}</AppButton>
    </form>
    <InlineNote v-if="busy" class="note" role="status">{{ t('nearby.reaching') }}</InlineNote>
    <InlineNote v-else-if="refusal" class="note" tone="bad">
      {{ refusal }}
      <template v-if="unanswered.length > 0">{{ t('nearby.firewall') }}</template>
    </InlineNote>
    <AppButton class="help" variant="quiet" size="small" :icon="CircleHelp" @click="helping = true">
      {{ t('finding.title') }}
    </AppButton>

    <FindingHelp v-if="helping" v-model:open="helping" :unanswered="unanswered" />
    <AppDialog
      v-if="asking"
      :title="asking.at.name"
      :description="describeTable(asking.at)"
      size="small"
      @update:open="asking = null"
    >
      <JoinClass v-if="asking.at.room" :at="asking.at" :known-code="asking.code" />
      <JoinForm v-else :at="asking.at" :known-code="asking.code" :is-shut="asking.isShut" />
    </AppDialog>
  </PaperPanel>
</template>

<style scoped>
.nearby {
  padding-bottom: var(--space-3);
}

ul {
  max-height: 18rem;
  margin: 0 calc(-1 * var(--space-2));
  padding: 0 var(--space-2);
  overflow-y: auto;
}

.none {
  gap: var(--space-4);
  margin-bottom: var(--space-4);
  padding: var(--space-4);
  border: 1px dashed var(--line);
  border-radius: var(--radius-md);
}

.none .lucide {
  font-size: var(--text-xl);
  stroke-width: 1.5;
}

form {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line-soft);
}

.note {
  margin-top: var(--space-3);
}

.help {
  margin: var(--space-2) 0 0 calc(-1 * var(--space-3));
}
</style>
