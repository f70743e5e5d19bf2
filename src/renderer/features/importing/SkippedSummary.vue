<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Skipped } from '@shared/library/import';

const SHOWN_EXAMPLES = 6;

const props = defineProps<{ skipped: Skipped[] }>();
const groups = computed(() =>
  props.skipped.map(({ reason, count, examples }) => {
    const shown = examples.slice(0, SHOWN_EXAMPLES);
    return { reason, shown, more: count - shown.length };
  }),
);
</script>

<template>
  <section class="skipped-summary" :aria-label="t('library.skipped')">
    <h3>{{ t('library.skipped') }}</h3>
    <dl>
      <div v-for="{ reason, shown, more } in groups" :key="reason">
        <dt class="soft">{{ t(`importing.skip.${reason}`) }}</dt>
        <dd>
          <span v-for="({ line, text }, index) in shown" :key="index">
            <bdi>{{ text }}</bdi> <small class="soft">{{ t('library.line', { line }) }}</small>
          </span>
          <span v-if="more > 0" class="soft">
            {{ t('library.andMore', { count: more }) }}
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
