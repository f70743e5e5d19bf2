<script setup lang="ts">
import type { GameId } from '@shared/games';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import { gameChoices } from './choices';
import GameFace from './GameFace.vue';

const game = defineModel<GameId>({ required: true });
defineProps<{ language: Language }>();
</script>

<template>
  <ChoiceGroup
    v-slot="{ value }"
    v-model="game"
    :label="t('lobby.game')"
    hide-label
    variant="cards"
    :options="gameChoices()"
  >
    <GameFace :game="value" :language="language" />
  </ChoiceGroup>
</template>
