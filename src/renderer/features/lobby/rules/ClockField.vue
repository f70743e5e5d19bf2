<script setup lang="ts" generic="Named extends string">
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

const DAY_SECONDS = 86_400;

const clock = defineModel<number | Named>({ required: true });
defineProps<{ named: Choice<Named>[] }>();
</script>

<template>
  <NumberOrChoice
    v-model="clock"
    :label="t('lobby.turnClock')"
    :named="named"
    :numbered="t('lobby.timed')"
    :unit="t('lobby.secondsATurn')"
    :usual="60"
    :min="1"
    :max="DAY_SECONDS"
    :step="5"
  />
</template>
