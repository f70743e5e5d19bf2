<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '@shared/lists';
import { t } from '@shared/i18n';
import type { Skipped } from '@shared/library/import';

const SHOWN_EXAMPLES = 6;

const props = defineProps<{ skipped: Skipped[] }>();
const total = computed(() => sum(props.skipped.map(({ count }) => count)));
</script>

<template>
  <section class="skipped-summary" :aria-label="t('library.skipped')">
    <h3>{{ t('library.skippedCount', { count: total }) }}</h3>
    <dl>
      <div v-for="{ reason, count, examples } in skipped" :key="reason">
        <dt class="soft">{{ t(`importing.skip.${reason}`) }}</dt>
        <dd>
          <span v-for="({ line, text }, index) in examples.slice(0, SHOWN_EXAMPLES)" :key="index">
            <bdi>{{ text }}</bdi> <small class="soft">{{ t('library.line', { line }) }}</small>
          </span>
          <span v-if="count > SHOWN_EXAMPLES" class="soft">
            {{ t('library.andMore', { count: count - SHOWN_EXAMPLES }) }}
          </span>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dl {
  margin-top: var(--space-2);
  font-size: var(--text-sm);
}

dl > div {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-3);
  padding: var(--space-1) 0;
  border-top: 1px solid var(--line-soft);
}

dt::first-letter {
  text-transform: uppercase;
}

dd {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
  overflow-wrap: anywhere;
}

small {
  font-size: var(--text-xs);
  white-space: nowrap;
}
</style>
