<script setup lang="ts">
import { BellRing } from '@lucide/vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import type { Doorstep } from './use-door';

defineProps<{ door: Doorstep }>();
defineEmits<{ knock: [] }>();
const typed = defineModel<string>({ required: true });
</script>

<!-- What a shut door adds round a form's own button, which is the slot. -->
<template>
  <template v-if="door.isKnocking">
    <p class="waiting" role="status">{{ door.refusal && say(door.refusal) }}</p>
    <AppButton block @click="door.stopKnocking">{{ t('return.stop') }}</AppButton>
  </template>
  <template v-else>
    <TextField
      v-if="door.isShut && door.takesCode"
      v-model="typed"
      :label="t('join.code')"
      :hint="t('join.codeHint')"
      inputmode="numeric"
      autocomplete="off"
      maxlength="12"
    />
    <InlineNote v-if="door.refusal" tone="bad">{{ say(door.refusal) }}</InlineNote>
    <slot />
    <AppButton v-if="door.isShut" block :icon="BellRing" @click="$emit('knock')">
      {{ t('door.knock') }}
    </AppButton>
  </template>
</template>

<style scoped>
.waiting {
  font-size: var(--text-lg);
  font-weight: 700;
  text-align: center;
  text-wrap: balance;
}
</style>
