<script setup lang="ts">
import { Eye, Tv } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { type Message, say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import NameField from '@renderer/ui/NameField.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useArrival } from '@renderer/connection/arrival';
import type { ReachedTable } from '@renderer/connection/discovery';
import type { Role } from '@renderer/connection/link';

const props = defineProps<{ at: ReachedTable; knownCode?: string }>();
const emit = defineEmits<{ refused: [] }>();
const arrival = useArrival();
const preferences = usePreferences();

const nameField = useTemplateRef('nameField');
const code = ref(props.knownCode ?? '');
const lacksName = ref(false);
const refusal = shallowRef<Message | null>(null);
const joining = ref(false);
/** The name is filled in already, so no keyboard should come up over the button. */
const isReturning = arrival.name !== '';

// A link's code may be an old one, so after a refusal it is there to be put right.
const asksCode = computed(() => props.at.needsCode && (!props.knownCode || refusal.value !== null));
const hasSeat = computed(() => !props.at.playing && props.at.seats < MAX_SEATS);

// The lobby is fetched while a name is being typed.
void Promise.allSettled([import('@renderer/features/lobby/LobbyScreen.vue')]);

async function join(role: Role): Promise<void> {
  if (joining.value) return;
  lacksName.value = role === 'player' && !arrival.name;
  if (lacksName.value) return nameField.value?.focus();

  joining.value = true;
  const outcome = await arrival.join(props.at, { role, code: code.value.trim() || undefined });
  joining.value = false;
  if (outcome.ok) return;
  refusal.value = outcome.why;
  emit('refused');
}
</script>

<template>
  <form class="join-form" @submit.prevent="join('player')">
    <NameField
      ref="nameField"
      v-model="preferences.name"
      :error="lacksName ? t('join.nameFirst') : null"
      :hint="t('people.kept')"
      :autofocus="!isReturning"
    />
    <TextField
      v-if="asksCode"
      v-model="code"
      :label="t('join.code')"
      :hint="t('join.codeHint')"
      inputmode="numeric"
      maxlength="12"
    />
    <InlineNote v-if="refusal" tone="bad">{{ say(refusal) }}</InlineNote>
    <InlineNote v-else-if="at.locked">{{ t('join.locked') }}</InlineNote>
    <InlineNote v-else-if="!hasSeat">
      {{ t(at.playing ? 'join.gameOn' : 'join.seatsTaken') }}
    </InlineNote>
    <AppButton
      type="submit"
      variant="primary"
      size="large"
      block
      :autofocus="isReturning"
      :aria-busy="joining"
    >
      {{ t(hasSeat ? 'join.takeSeat' : 'join.waitForSeat') }}
    </AppButton>
    <div class="other-ways">
      <AppButton variant="quiet" size="small" :icon="Eye" @click="join('spectator')">
        {{ t('join.watch') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Tv" @click="join('screen')">
        {{ t('join.beScreen') }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
.join-form {
  display: grid;
  gap: var(--space-3);
}

.other-ways {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
}
</style>
