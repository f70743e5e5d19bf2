<script setup lang="ts">
import { Copy, DoorOpen, Lock } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import { invitationLink } from '@shared/protocol/door';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import CopyBox from '@renderer/ui/controls/CopyBox.vue';
import { useDoorkeeper } from './use-doorkeeper';

const { door, attempt } = useDoorkeeper();

const invite = computed(() => door.value?.invite);
const link = computed(() => {
  const url = invite.value?.urls[0];
  return url && !invite.value?.locked ? invitationLink(url, invite.value) : null;
});
const box = useTemplateRef('box');
const copied = ref<{ link: string; note: string } | null>(null);

async function copy(text: string): Promise<void> {
  copied.value = { link: text, note: '' };
  await nextTick();
  copied.value.note = t(box.value?.copy() ? 'door.copied' : 'help.notCopied');
}
</script>

<template>
  <div v-if="invite" class="door-controls cluster">
    <AppButton v-if="link" size="small" :icon="Copy" @click="copy(link)">
      {{ t('door.copy') }}
    </AppButton>
    <AppButton
      size="small"
      :icon="DoorOpen"
      :aria-pressed="!invite.needsCode"
      @click="attempt({ type: 'set-door', locked: invite.locked, needsCode: !invite.needsCode })"
    >
      {{ t('door.openToAll') }}
    </AppButton>
    <AppButton
      size="small"
      :icon="Lock"
      :aria-pressed="invite.locked"
      @click="attempt({ type: 'set-door', needsCode: invite.needsCode, locked: !invite.locked })"
    >
      {{ t('door.lock') }}
    </AppButton>
    <template v-if="copied?.link === link">
      <CopyBox ref="box" :text="copied.link" :label="t('door.link')" :rows="3" />
      <p class="soft smaller" role="status">{{ copied.note }}</p>
    </template>
  </div>
</template>

<style scoped>
button {
  flex: 1 1 auto;
}
</style>
