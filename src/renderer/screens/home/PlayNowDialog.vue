<script setup lang="ts">
import { GraduationCap, Play, SlidersHorizontal } from '@lucide/vue';
import { computed, ref } from 'vue';
import { GAMES } from '@shared/games';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { usePreferences } from '@renderer/kit/preferences';
import { GAME_CHOICES, LEVEL_CHOICES, LEVELS } from '@renderer/screens/parts/choices';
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
  if (!outcome.ok) refusal.value = outcome.reason;
  else if (isNew.value) preferences.lessonsSeen.push(game);
}
</script>

<template>
  <AppDialog title="Play against a bot">
    <ChoiceGroup
      v-model="preferences.soloGame"
      label="Game"
      variant="cards"
      :options="GAME_CHOICES"
    />
    <ChoiceGroup
      v-model="preferences.soloLevel"
      label="Bot"
      :options="LEVEL_CHOICES"
      :hint="LEVELS[preferences.soloLevel].about"
    />
    <div v-if="isNew" class="lesson">
      <p>
        <strong>New to {{ GAMES[preferences.soloGame].title }}?</strong>
        Learn it at the table in about a minute.
      </p>
      <AppButton :icon="GraduationCap" @click="play('lesson')">Take the lesson</AppButton>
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
          More options
        </AppButton>
        <AppButton
          v-if="!isNew"
          variant="quiet"
          size="small"
          :icon="GraduationCap"
          @click="play('lesson')"
        >
          Take the lesson
        </AppButton>
      </div>
      <AppButton variant="primary" :icon="Play" autofocus @click="play('solo')">
        Start game
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.lesson {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding: var(--space-3);
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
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
