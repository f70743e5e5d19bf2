<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { GAMES, type GameId } from '@shared/games';
import { t } from '@shared/i18n';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useHostLink } from '@renderer/connection/host-link';
import { useShownDiary } from '@renderer/connection/diaries';
import { dateInWords, daysAfter, monthOf, weeksOf } from './calendar';
import { isSolved, useDiary } from './diary';

/** How far back a table's host will deal for a guest, whose clock may be a day out. */
const GUEST_DAYS = 6;

const chosen = defineModel<string>({ required: true });
const diary = useDiary();
const month = ref(monthOf(chosen.value));
const weeks = computed(() => weeksOf(month.value));
watch(chosen, (date) => (month.value = monthOf(date)));
useShownDiary(
  () => diary.owner,
  () => ({ from: month.value, to: daysAfter(monthOf(month.value, 1), -1) }),
);

function solvedOn(date: string): GameId[] {
  return PUZZLE_GAMES.filter((game) => isSolved(diary.playOf({ game, date })));
}

function isOffered(date: string): boolean {
  if (date > diary.today) return false;
  if (useHostLink().isHeld || date >= daysAfter(diary.today, -GUEST_DAYS)) return true;
  return PUZZLE_GAMES.some((game) => diary.playOf({ game, date }));
}

function label(date: string): string {
  const games = solvedOn(date).map((game) => GAMES[game].title);
  const day = dateInWords(date);
  return games.length > 0 ? t('daily.solvedOn', { day, games }) : day;
}
</script>

<template>
  <div class="puzzle-calendar">
    <div class="abreast">
      <h3 aria-live="polite">{{ dateInWords(month, { month: 'long', year: 'numeric' }) }}</h3>
      <IconButton
        :icon="ChevronLeft"
        :label="t('daily.monthBefore')"
        @click="month = monthOf(month, -1)"
      />
      <IconButton
        :icon="ChevronRight"
        :label="t('daily.monthAfter')"
        :disabled="month >= monthOf(diary.today)"
        @click="month = monthOf(month, 1)"
      />
    </div>
    <div class="days">
      <span v-for="(date, at) in weeks[0]" :key="at" class="soft smaller" aria-hidden="true">
        {{ dateInWords(date, { weekday: 'narrow' }) }}
      </span>
      <template v-for="date in weeks.flat()" :key="date">
        <button
          v-if="monthOf(date) === month"
          type="button"
          :aria-label="label(date)"
          :aria-pressed="date === chosen"
          :aria-current="date === diary.today ? 'date' : undefined"
          :disabled="!isOffered(date)"
          @click="chosen = date"
        >
          {{ dateInWords(date, { day: 'numeric' }) }}
          <span class="dots"><span v-for="game in solvedOn(date)" :key="game" /></span>
        </button>
        <span v-else />
      </template>
    </div>
  </div>
</template>

<style scoped>
h3 {
  flex: 1;
  font-size: var(--text-md);
}

.days {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  text-align: center;
}

.days button {
  display: grid;
  place-content: center;
  min-height: var(--target);
  padding: 0;
  border: 2px solid transparent;
  border-radius: var(--radius-md);
  background: none;
  color: var(--text);
  line-height: 1.2;
}

.days button:disabled {
  opacity: 0.35;
}

.days [aria-current] {
  border-color: var(--line);
  font-weight: 700;
}

@media (hover: hover) {
  .days button:enabled:hover {
    background: var(--fill-hover);
  }
}

.days button[aria-pressed='true'] {
  border-color: var(--text-accent);
  background: var(--fill-chosen);
}

.dots {
  display: flex;
  gap: 0.125rem;
  justify-content: center;
  height: 0.375rem;
}

.dots > span {
  border: 0.1875rem solid var(--text-good);
  border-radius: var(--radius-round);
}
</style>
