<script setup lang="ts">
import { GraduationCap, Play, SlidersHorizontal, TrendingUp } from '@lucide/vue';
import { computed } from 'vue';
import type { BotLevel } from '@shared/games/bots';
import { GAMES } from '@shared/games';
import { message, say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import {
  explainNoWords,
  nameOfLanguage,
  readersLanguage,
  soloLanguage,
} from '@renderer/ui/language-names';
import { useNavigation } from '@renderer/ui/navigation';
import { useNotices } from '@renderer/ui/notices';
import { usePreferences } from '@renderer/ui/preferences';
import RichText from '@renderer/ui/RichText.vue';
import { levelChoices } from '@renderer/features/common/choices';
import GameChoice from '@renderer/features/common/GameChoice.vue';
import LevelNudge from '@renderer/features/progress/LevelNudge.vue';
import { useOwnProgress } from '@renderer/features/progress/use-own-progress';
import { useArrival } from '@renderer/connection/arrival';

const open = defineModel<boolean>('open', { required: true });

const arrival = useArrival();
const preferences = usePreferences();
const notices = useNotices();
const isNew = computed(() => !preferences.lessonsSeen.includes(preferences.soloGame));
/** Only where the game will not be in the language that the player reads. */
const wordsNote = computed(() => {
  const language = soloLanguage();
  if (language === readersLanguage()) return null;
  const values = { language: nameOfLanguage(language.tag), button: t('playNow.moreOptions') };
  return [explainNoWords() ?? [], t('wordsIn.whereToChoose', values)].flat().join(' ');
});
const progress = useOwnProgress();
const nudge = computed(() => progress.value?.byGame[preferences.soloGame]?.nudge);
const tally = computed(() => {
  const levels = progress.value?.byGame[preferences.soloGame]?.levels;
  const record = levels?.find(({ level }) => level === preferences.soloLevel);
  if (!record || record.won + record.lost + record.drawn === 0) return '';
  const { won, lost, drawn } = record;
  return t('progress.against', { level: t(`level.${record.level}`), won, lost, drawn });
});

async function play(mode: 'solo' | 'tutorial', inLobby = false): Promise<void> {
  if (arrival.opening) return;
  const game = preferences.soloGame;
  const level = mode === 'tutorial' ? 'easy' : preferences.soloLevel;
  const outcome = await arrival.playAlone({ mode, game, level, inLobby });
  if (outcome.ok) {
    if (isNew.value) preferences.lessonsSeen.push(game);
  } else {
    // A notice, since a dialog that was opened in a lobby has gone with its table.
    open.value = false;
    notices.notify(say(outcome.why));
  }
}

function playAt(level: BotLevel): Promise<void> {
  preferences.soloLevel = level;
  return play('solo');
}

function showProgress(key: string): void {
  open.value = false;
  useNavigation().openPlayer(key);
}
</script>

<template>
  <AppDialog v-model:open="open" :title="t('playNow.title')">
    <GameChoice v-model="preferences.soloGame" :language="soloLanguage()" />
    <ChoiceGroup
      v-model="preferences.soloLevel"
      :label="t('playNow.bot')"
      :options="levelChoices()"
      :hint="t(`botLevel.${preferences.soloLevel}`)"
    />
    <LevelNudge v-if="nudge" :nudge="nudge" @take="playAt(nudge.to)" />
    <div v-else-if="isNew" class="tutorial cluster sunken">
      <p>
        <RichText
          :message="message('playNow.newTo', { game: GAMES[preferences.soloGame].title })"
        />
      </p>
      <AppButton :icon="GraduationCap" @click="play('tutorial')">{{
        t('playNow.tutorial')
      }}</AppButton>
    </div>
    <div v-if="progress" class="tally cluster">
      <p class="soft">{{ tally }}</p>
      <AppButton
        variant="quiet"
        size="small"
        :icon="TrendingUp"
        @click="showProgress(progress.key)"
      >
        {{ t('progress.yours') }}
      </AppButton>
    </div>
    <p v-if="wordsNote" class="soft smaller">{{ wordsNote }}</p>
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
          v-if="nudge || !isNew"
          variant="quiet"
          size="small"
          :icon="GraduationCap"
          @click="play('tutorial')"
        >
          {{ t('playNow.tutorial') }}
        </AppButton>
      </div>
      <AppButton variant="primary" :icon="Play" autofocus @click="play('solo')">
        {{ t('playNow.start') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.tutorial {
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding: var(--space-3);
}

.tutorial p {
  flex: 1 1 12rem;
  font-size: var(--text-sm);
}

.tutorial strong {
  display: block;
  font-size: var(--text-md);
}

.tally {
  align-items: center;
  justify-content: space-between;
  font-size: var(--text-sm);
}

.asides {
  margin-right: auto;
}
</style>
