<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { DEFAULT_LANGUAGE, LANGUAGES } from '@shared/languages';
import { localDate } from '@shared/dates';
import { streakOf } from '@shared/library/streak';
import { describeWords, readersLanguage } from '@renderer/ui/language-names';
import { type DiaryOwner, useShownDiary } from '@renderer/connection/diaries';
import MyWords from './MyWords.vue';

// What the host sees of one person's diary in one language: nothing, where there is nothing.
const { owner, name } = defineProps<{ owner: DiaryOwner; name: string }>();

const now = new Date();
const today = localDate(now);
const diary = useShownDiary(
  () => owner,
  () => ({ from: `${today.slice(0, 7)}-01`, to: today }),
);
const streak = computed(() => streakOf(diary.value.streakDays, today, -now.getTimezoneOffset()));
const solved = computed(
  () =>
    diary.value.plays.filter(
      ({ puzzle, result }) => result?.solved && puzzle.date?.startsWith(today.slice(0, 7)),
    ).length,
);
const language = computed(() => LANGUAGES[owner.language]);
</script>

<template>
  <div v-if="solved + streak + diary.words.length > 0" class="stack">
    <h3 v-if="language !== (readersLanguage() ?? DEFAULT_LANGUAGE)" class="eyebrow">
      {{ describeWords(language) }}
    </h3>
    <p v-if="solved + streak > 0">
      {{ t('daily.solvedThisMonth', { count: solved }) }}
      <b v-if="streak > 0"> · {{ t('daily.streak', { days: streak }) }}</b>
    </p>
    <MyWords :owner="owner" :title="t('myWords.of', { name })" />
  </div>
</template>
