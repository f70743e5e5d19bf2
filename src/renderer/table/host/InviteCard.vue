<script setup lang="ts">
import { Lock, RefreshCw, WifiOff } from '@lucide/vue';
import { computed, ref } from 'vue';
import { message, t } from '@shared/i18n';
import { invitationLink } from '@shared/protocol/door';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import QrCode from '@renderer/ui/QrCode.vue';
import RichText from '@renderer/ui/RichText.vue';
import { useCurrentTable } from '@renderer/connection/table';

defineProps<{
  /** For the corner of a shared screen. */
  compact?: boolean;
  /** To be scanned from the sofa. */
  large?: boolean;
}>();
const { table } = useCurrentTable();

const chosen = ref(0);
const invite = computed(() => table.value.invite);
const urls = computed(() => invite.value.urls.map((url) => new URL(url)));
const url = computed(() => urls.value[chosen.value % urls.value.length]);
</script>

<!-- How to join. Its size follows the font size, and `--qr-size`. -->
<template>
  <p v-if="invite.locked" class="closed"><Lock aria-hidden="true" />{{ t('inviteCard.locked') }}</p>
  <p v-else-if="!url" class="closed">
    <WifiOff aria-hidden="true" />{{ t('inviteCard.noNetwork') }}
  </p>
  <div v-else class="invite-card cluster" :class="{ compact, large }">
    <QrCode class="qr" :url="invitationLink(url.origin, invite)" />
    <div class="words">
      <p class="soft">{{ compact ? t('inviteCard.joinAt') : t('inviteCard.scan') }}</p>
      <p class="address">{{ url.hostname }}<wbr />{{ url.port && `:${url.port}` }}</p>
      <p v-if="invite.code !== null" class="soft">
        <RichText :message="message('inviteCard.code', { code: invite.code })">
          <template #strong="{ text }"
            ><strong class="code">{{ text }}</strong></template
          >
        </RichText>
      </p>
      <AppButton
        v-if="urls.length > 1"
        class="another"
        variant="quiet"
        size="small"
        :icon="RefreshCw"
        @click="chosen++"
      >
        {{
          t('inviteCard.otherAddress', { number: (chosen % urls.length) + 1, count: urls.length })
        }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.invite-card {
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
}

.qr {
  flex: none;
  width: var(--qr-size, 8.5em);
}

.compact .qr {
  width: var(--qr-size, 6.5em);
}

.words {
  display: grid;
  flex: 1 1 9em;
  gap: 0.25em;
  justify-items: start;
  min-width: 0;
  line-height: 1.25;
}

.large {
  --qr-size: 12em;
  flex-direction: column;
  font-size: var(--text-lg);
  text-align: center;
  text-wrap: balance;
}

.large .words {
  flex: none;
  justify-items: center;
}

.soft {
  font-size: 0.875em;
}

.address {
  font-size: 1.125em;
  font-weight: 700;
  overflow-wrap: anywhere;
  -webkit-user-select: all;
  user-select: all;
}

.code {
  margin-left: 0.2em;
  color: var(--text);
  font-size: 1.6em;
  letter-spacing: 0.12em;
}

button.another {
  margin-left: calc(-1 * var(--space-2));
  padding-inline: var(--space-2);
}

.closed {
  display: flex;
  gap: var(--space-2);
  color: var(--text-soft);
}
</style>
