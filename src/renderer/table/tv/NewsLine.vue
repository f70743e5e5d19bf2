<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
import { useTrouble } from '@renderer/connection/stay-connected';
import { useCurrentTable } from '@renderer/connection/table';
import { useGameUi } from '@renderer/table/game-ui';
import { disputePrompt, useRuling } from '@renderer/table/panels/dispute';
import { describeEntries } from '@renderer/table/panels/log';
import TimerRing from '@renderer/table/TimerRing.vue';
import { useMatch } from '@renderer/table/use-match';

// One line for whatever holds the game up, or else for what has happened since the latest word.
const { notice } = defineProps<{ notice?: string }>();

/** The room is not told who took a hint, and sees for itself that the game goes on. */
const UNTOLD: LogEntry['type'][] = ['hinted', 'game-started', 'paused', 'resumed'];

const { table } = useCurrentTable();
const ui = useGameUi();
const trouble = useTrouble();
const ruling = useRuling();
const { match, names } = useMatch();

const holdUp = computed((): { title: string; detail?: string | null } | null => {
  if (trouble.value) return { title: trouble.value.title };
  if (!match.value) return null;
  const { pause, openWord, awaited } = match.value;
  if (pause) return { title: t('playing.paused'), detail: say(pause.why) };
  const dispute = openWord && disputePrompt(openWord, [], names.value);
  if (dispute) return dispute;
  const absent = awaited.map(({ seat }) => table.value.seats[seat]).find((it) => !it?.present);
  if (absent) return { title: t('absent.title', { name: absent.name }) };
  return ruling.value ?? (notice ? { title: notice } : null);
});

const dispute = computed(() => match.value?.openWord?.dispute);

const latest = computed(() => {
  const log = match.value?.log ?? [];
  const since = log.filter((entry) => 'word' in entry && 'listed' in entry).at(-1)?.n ?? 0;
  const news = log.filter(({ n, type }) => n > since && !UNTOLD.includes(type));
  return describeEntries(news, names.value, ui).at(-1);
});
</script>

<template>
  <div class="news-line">
    <div v-if="holdUp" :key="holdUp.title" class="hold-up on-paper raised abreast">
      <TimerRing v-if="dispute?.countdown" :key="dispute.stage" :countdown="dispute.countdown" />
      <p>
        <strong>{{ holdUp.title }}</strong> {{ holdUp.detail }}
      </p>
    </div>
    <p v-else-if="latest" :key="latest">{{ latest }}</p>
  </div>
</template>

<style scoped>
.news-line {
  display: grid;
  place-items: center;
  text-align: center;
}

.news-line > * {
  animation: rise-in var(--motion-medium) var(--ease);
}

p {
  display: -webkit-box;
  overflow: hidden;
  font-size: 1.25em;
  line-height: 1.2;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

strong {
  margin-inline-end: 0.4em;
}

.hold-up {
  --ring-size: 2.8em;
  gap: 0.8em;
  height: 100%;
  padding-inline: 1.2em;
  border-radius: 0.7em;
}
</style>
