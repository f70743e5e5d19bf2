<script setup lang="ts">
import { computed, ref, shallowRef, useId, watch } from 'vue';
import { say, t } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import RichText from '@renderer/ui/RichText.vue';
import { wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import { useGameUi } from '@renderer/table/game-ui';
import { useMatch } from '@renderer/table/use-match';
import { describeEntry, extendLog } from './log';

/** Keeps the page light in a long game, until somebody asks for more. */
const ENTRIES_AT_FIRST = 60;

const table = useTable();
const { match, names } = useMatch();
const ui = useGameUi();
const titleId = useId();

const entries = shallowRef<LogEntry[]>([]);
const most = ref(ENTRIES_AT_FIRST);
const exhausted = ref(false);

watch(
  match,
  (now, before) => {
    const known = now?.id === before?.id ? entries.value : [];
    entries.value = extendLog(known, now?.log ?? []).slice(-most.value);
  },
  { immediate: true },
);

const oldest = computed(() => entries.value[0]?.n ?? 1);
const newestFirst = computed(() =>
  entries.value
    .map((entry) => ({ n: entry.n, line: describeEntry(entry, names.value, ui) }))
    .flatMap(({ n, line }) => (line ? { n, line } : []))
    .reverse(),
);

async function showEarlier(): Promise<void> {
  const earlier = await table.ask({ type: 'history', before: oldest.value });
  if (!earlier.ok) return useNotices().notify(say(earlier.why));
  most.value = Infinity;
  const missing = earlier.value.filter(({ n }) => n < oldest.value);
  entries.value = [...missing, ...entries.value];
  // A game restored from a damaged file may have lost its first entries.
  exhausted.value = earlier.value.length === 0;
}
</script>

<template>
  <section class="game-log sunken" :aria-labelledby="titleId">
    <h2 :id="titleId" class="eyebrow">{{ t('log.title') }}</h2>
    <div class="scroller scrolling" tabindex="0" role="group" :aria-label="t('log.newestFirst')">
      <ol class="plain-list">
        <li v-for="{ n, line } in newestFirst" :key="n">
          <RichText :message="line">
            <template #word="{ text }">
              <WordMeaning :word="wordLanguage().fold(text)"
                ><b>{{ text }}</b></WordMeaning
              >
            </template>
          </RichText>
        </li>
      </ol>
      <AppButton
        v-if="oldest > 1 && !exhausted"
        variant="quiet"
        size="small"
        block
        @click="showEarlier"
      >
        {{ t('log.showEarlier') }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.game-log {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

h2 {
  padding: var(--space-3) var(--space-3) var(--space-1);
}

.scroller {
  position: relative;
  min-height: 0;
  padding: 0 var(--space-3) var(--space-2);
  border-radius: var(--radius-md);
  outline-offset: -3px;
}

li {
  padding: 0.3125rem 0;
  color: var(--text-soft);
  font-size: var(--text-sm);
  line-height: 1.3;
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line-soft);
}

li:first-child {
  color: var(--text);
  animation: fade-in var(--motion-slow);
}

b {
  color: var(--text-accent);
  letter-spacing: 0.03em;
}
</style>
