<script setup lang="ts">
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import QrCode from '@renderer/ui/QrCode.vue';

defineProps<{ urls: string[] }>();
const open = defineModel<boolean>('open', { required: true });

const hostOf = (url: string): string => new URL(url).host;
</script>

<!-- How to join, for a room with no projector and for the pupil who comes to her desk. -->
<template>
  <AppDialog v-model:open="open" :title="t('teacher.howToJoin')" size="small">
    <template v-if="urls[0]">
      <p class="soft">{{ t('inviteCard.scan') }}</p>
      <QrCode class="code" :url="urls[0]" />
      <p class="address">{{ hostOf(urls[0]) }}</p>
      <p v-if="urls.length > 1" class="soft smaller">
        {{ t('teacher.otherAddresses', { addresses: urls.slice(1).map(hostOf) }) }}
      </p>
    </template>
    <InlineNote v-else tone="bad">{{ t('inviteCard.noNetwork') }}</InlineNote>
  </AppDialog>
</template>

<style scoped>
.code {
  width: min(100%, 45dvh);
  height: auto;
  margin: 0 auto;
}

.address {
  font-size: var(--text-xl);
  font-weight: 700;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
