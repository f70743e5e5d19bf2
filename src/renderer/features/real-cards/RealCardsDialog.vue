<script setup lang="ts">
import { Play } from '@lucide/vue';
import { nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { GameId, HouseRules } from '@shared/games';
import { MIN_SEATS } from '@shared/games/house-rules';
import { say, t } from '@shared/i18n';
import { languageOf } from '@shared/languages';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { usualLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { gameUi } from '@renderer/games';
import GameChoice from '@renderer/features/common/GameChoice.vue';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import ClockField from '@renderer/features/lobby/rules/ClockField.vue';
import { call } from '@renderer/connection/api';
import { useArrival } from '@renderer/connection/arrival';
import PlayerPicker from './PlayerPicker.vue';

const open = defineModel<boolean>('open', { required: true });

const arrival = useArrival();
const picker = useTemplateRef('picker');
const game = ref<GameId>(usePreferences().soloGame);
const language = ref(usualLanguage().id);
const players = ref<string[]>([]);
const rules = shallowRef<HouseRules | null>(null);
const refusal = ref<string | null>(null);

let fetching: Promise<void>;

/** The host's answer has the owner's letter values, for that game in that language. */
async function fetchRules(): Promise<void> {
  rules.value = null;
  const answer = await call({
    type: 'real-cards-rules',
    game: game.value,
    language: language.value,
  });
  if (answer.ok) rules.value = answer.value;
  else refusal.value = say(answer.why);
}

watch([game, language], () => (fetching = fetchRules()), { immediate: true });
watch(players, () => (refusal.value = null));

function change(part: Partial<HouseRules>): void {
  rules.value = { ...rules.value, ...part } as HouseRules;
}

async function start(): Promise<void> {
  // A name that was typed, and not yet added, plays too.
  if (!picker.value?.addTyped()) return;
  await Promise.all([fetching, nextTick()]);
  if (players.value.length < MIN_SEATS) {
    refusal.value = t('realCards.tooFew', { count: MIN_SEATS });
  } else if (rules.value && !arrival.opening) {
    const outcome = await arrival.hostRealCards(players.value, rules.value);
    if (!outcome.ok) refusal.value = say(outcome.why);
  }
}
</script>

<template>
  <AppDialog v-model:open="open" :title="t('realCards.title')" :description="t('realCards.about')">
    <GameChoice v-model="game" :language="usualLanguage()" />
    <PlayerPicker ref="picker" v-model="players" />
    <details>
      <summary>{{ t('realCards.options') }}</summary>
      <div class="stack">
        <LanguageField v-model="language" />
        <template v-if="rules">
          <ClockField
            :model-value="rules.turnSeconds"
            :named="[{ value: 'off', label: t('realCards.noTimer') }]"
            @update:model-value="change({ turnSeconds: $event })"
          />
          <component
            :is="gameUi(rules.game).RealCardsOptions"
            v-if="gameUi(rules.game).RealCardsOptions"
            :model-value="rules.options"
            :language="languageOf(rules)"
            @update:model-value="change({ options: $event })"
          />
        </template>
      </div>
    </details>
    <InlineNote v-if="refusal" tone="bad">{{ refusal }}</InlineNote>
    <template #actions>
      <AppButton variant="primary" :icon="Play" @click="start">{{ t('playNow.start') }}</AppButton>
    </template>
  </AppDialog>
</template>
