<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { type Message, say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useNavigation } from '@renderer/ui/navigation';

const { problems } = defineProps<{
  title: string;
  /** Files that could not be read, and what became of them. */
  problems: Message[];
}>();
const navigation = useNavigation();
const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus());

const SHOWN_PROBLEMS = 3;
/** Each read may find the same problem again. */
const lines = computed(() => [...new Set(problems.map(say))]);
const unshown = computed(() => lines.value.length - SHOWN_PROBLEMS);
</script>

<template>
  <main class="library-frame">
    <div class="top cluster">
      <AppButton variant="quiet" :icon="ArrowLeft" @click="navigation.close()">
        {{ t('library.back') }}
      </AppButton>
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <slot name="actions" />
    </div>
    <InlineNote v-if="problems.length > 0" tone="bad" class="problems">
      <p v-for="line in lines.slice(0, SHOWN_PROBLEMS)" :key="line">{{ line }}</p>
      <p v-if="unshown > 0">{{ t('library.moreProblems', { count: unshown }) }}</p>
    </InlineNote>
    <div class="panes stack"><slot /></div>
  </main>
</template>

<style scoped>
.library-frame {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  max-width: 76rem;
  min-height: 100dvh;
  margin: 0 auto;
  padding: var(--space-4) clamp(var(--space-3), 3vw, var(--space-6)) var(--space-5);
}

.top {
  gap: var(--space-2) var(--space-3);
  align-items: center;
}

h1 {
  flex: 1 1 auto;
}

.problems {
  overflow-wrap: anywhere;
}

.panes {
  gap: var(--space-5);
  align-items: start;
  animation: rise-in var(--motion-medium) var(--ease);
}

/* Side by side, each pane scrolls within the window. */
@media (min-width: 52rem) and (min-height: 32rem) {
  .library-frame {
    height: 100dvh;
  }

  .panes {
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    min-height: 0;
  }

  .panes > :deep(*) {
    max-height: 100%;
  }
}
</style>
