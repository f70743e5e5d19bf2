<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import { type Invitation, invitationLink } from '@shared/protocol/door';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import QrCode from '@renderer/ui/QrCode.vue';

const props = defineProps<{
  invite: Invitation;
  /** In a corner, for whoever comes late. */
  compact: boolean;
}>();

const chosen = ref(0);
const urls = computed(() => props.invite.urls);
const place = computed(() => chosen.value % urls.value.length);
const url = computed(() => urls.value[place.value]);
const address = computed(() => (url.value ? new URL(url.value).host : ''));
</script>

<template>
  <p v-if="invite.locked" class="soft">{{ t('inviteCard.locked') }}</p>
  <p v-else-if="!url" class="soft">{{ t('inviteCard.noNetwork') }}</p>
  <div v-else class="join-sign" :class="{ compact }">
    <QrCode :url="invitationLink(url, invite)" />
    <p>
      <span class="soft">{{ t(compact ? 'inviteCard.joinAt' : 'projector.scan') }}</span>
      <strong :style="{ '--characters': address.length }">{{ address }}</strong>
      <b v-if="invite.code">{{ t('door.code', { code: invite.code }) }}</b>
    </p>
    <AppButton
      v-if="urls.length > 1 && !compact"
      variant="quiet"
      size="small"
      :icon="RefreshCw"
      @click="chosen++"
    >
      {{ t('inviteCard.otherAddress', { number: place + 1, count: urls.length }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.join-sign {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  align-items: center;
  text-align: center;
}

.qr-code {
  flex: none;
  width: 14em;
}

/* As large as fits on one line. */
strong {
  display: block;
  font-size: min(1.8em, 28em / var(--characters));
  line-height: 1.1;
  white-space: nowrap;
}

b {
  font-size: 1.5em;
}

.compact {
  flex-direction: row-reverse;
  font-size: 0.75em;
  text-align: right;
}

.compact .qr-code {
  width: 6em;
}
</style>
