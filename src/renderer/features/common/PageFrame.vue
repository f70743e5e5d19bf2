<script setup lang="ts">
import {
  BookOpen,
  CircleHelp,
  History,
  Info,
  ListPlus,
  NotebookText,
  Scale,
  Settings,
} from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useScene } from '@renderer/ui/text-size';
import { useLastGame } from '@renderer/connection/last-game';
import LocalePicker from '@renderer/ui/LocalePicker.vue';

const { places } = defineProps<{ places: (keyof typeof ICONS)[]; offersLocale?: boolean }>();
useScene('page');
const navigation = useNavigation();
const lastGame = useLastGame();
const offered = computed(() => [...(lastGame.record ? (['review'] as const) : []), ...places]);
</script>

<script lang="ts">
const ICONS = {
  review: History,
  judge: Scale,
  rules: BookOpen,
  'score-book': NotebookText,
  'word-lists': ListPlus,
  settings: Settings,
  help: CircleHelp,
  about: Info,
};
</script>

<template>
  <div class="page-frame">
    <header class="abreast" :class="{ wraps: offersLocale }">
      <slot name="heading" />
      <LocalePicker v-if="offersLocale" />
      <nav :aria-label="t('places.more')">
        <AppButton
          v-for="place in offered"
          :key="place"
          variant="quiet"
          size="small"
          :icon="ICONS[place]"
          @click="navigation.open(place)"
        >
          <span class="label">{{ t(`places.${place}`) }}</span>
        </AppButton>
      </nav>
    </header>
    <main><slot /></main>
  </div>
</template>

<style scoped>
.page-frame {
  --gutter: clamp(var(--space-3), 2.5vw, var(--space-6));
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  min-height: 100dvh;
  padding: 0 max(var(--gutter), env(safe-area-inset-right))
    max(var(--space-4), env(safe-area-inset-bottom)) max(var(--gutter), env(safe-area-inset-left));
}

header {
  padding: var(--space-2) 0;
}

[data-crowded] header,
.wraps {
  flex-wrap: wrap;
}

nav {
  display: flex;
  flex: none;
  margin-left: auto;
}

.wraps nav {
  flex-wrap: wrap;
  justify-content: end;
  max-width: 100%;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
}

@media (max-width: 44rem) {
  .label {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
}
</style>
