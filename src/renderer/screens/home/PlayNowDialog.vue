<script setup lang="ts">
import { GraduationCap, Play, SlidersHorizontal } from '@lucide/vue';
import { computed, ref } from 'vue';
import { GAMES } from '@shared/games';
import { message, say, t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { usePreferences } from '@renderer/kit/preferences';
import RichText from '@renderer/kit/RichText.vue';
import { gameChoices, levelChoices } from '@renderer/screens/parts/choices';
import { useArrival } from '@renderer/session/arrival';

const arrival = useArrival();
const preferences = usePreferences();
const refusal = ref<string | null>(null);
const isNew = computed(() => !preferences.lessonsSeen.includes(preferences.soloGame));

async function play(mode: 'solo' | 'lesson', inLobby = false): Promise<void> {
  if (arrival.opening) return;
  const game = preferences.soloGame;
  const level = mode === 'lesson' ? 'easy' : preferences.soloLevel;
  const outcome = await arrival.playAlone({ mode, game, level, inLobby });
  if (!outcome.ok) refusal.value = say(outcome.why);
  else if (isNew.value) preferences.lessonsSeen.push(game);
}
</script>

<template>
  <AppDialog :title="t('playNow.title')">
    <ChoiceGroup
      v-model="preferences.soloGame"
      :label="t('playNow.game')"
      variant="cards"
      :options="gameChoices()"
    />
    <ChoiceGroup
      v-model="preferences.soloLevel"
      :label="t('playNow.bot')"
      :options="levelChoices()"
      :hint="t(`botLevel.${preferences.soloLevel}`)"
    />
    <div v-if="isNew" class="lesson cluster sunken">
      <p>
        <RichText
          :message="message('playNow.newTo', { game: GAMES[preferences.soloGame].title })"
        />
      </p>
      <AppButton :icon="GraduationCap" @click="play('lesson')">{{ t('playNow.lesson') }}</AppButton>
    </div>
    <InlineNote v-if="refusal" tone="bad">{{ refusal }}</InlineNote>
    <template #actions>
      <div class="asides">
        <AppButton
          variant="quiet"
          size="small"
          :icon="SlidersHorizontal"
          @click="play('solo', true)"
        >
          {{ t('playNow.moreOptions') }}
        </AppButton>
        <AppButton
          v-if="!isNew"
          variant="quiet"
          size="small"
          :icon="GraduationCap"
          @click="play('lesson')"
        >
          {{ t('playNow.lesson') }}
        </AppButton>
      </div>
      <AppButton variant="primary" :icon="Play" autofocus @click="play('solo')">
        {{ t('playNow.start') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.lesson {
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding: var(--space-3);
}

.lesson p {
  flex: 1 1 12rem;
  font-size: var(--text-sm);
}

.lesson strong {
  display: block;
  font-size: var(--text-md);
}

.asides {
  margin-right: auto;
}
</style>
