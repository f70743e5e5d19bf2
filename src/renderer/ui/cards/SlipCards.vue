<script setup lang="ts">
import { ArrowLeftRight, Plus, RefreshCw, X } from '@lucide/vue';
import { type Component, computed } from 'vue';
import { t } from '@shared/i18n';
import type { SlipKind } from '@shared/spelling/slips';
import { usePreferences } from '@renderer/ui/preferences';
import { cardName } from './card-name';
import LetterCard from './LetterCard.vue';
import { stretchesOf } from './slip-marks';

// A try, marked where it slipped but not put right. Cards are at most `--largest-card` wide.
const { tried, word } = defineProps<{ tried: string; word: string }>();

const ICONS: Record<SlipKind, Component> = {
  missing: Plus,
  undoubled: Plus,
  extra: X,
  doubled: X,
  wrong: RefreshCw,
  swapped: ArrowLeftRight,
};

const preferences = usePreferences();
const stretches = computed(() => stretchesOf(tried, word));
const count = computed(
  () => tried.length + stretches.value.filter(({ letters }) => !letters).length,
);
const label = computed(() =>
  stretches.value
    .map(({ letters, slip }) => {
      const spelled = [...letters].map(cardName).join(' ');
      return slip ? t('kit.slip', { slip, spelled }) : spelled;
    })
    .join(', '),
);
</script>

<template>
  <span class="slip-cards" role="img" :aria-label="label" :style="{ '--cards': count }">
    <span v-for="({ letters, slip }, index) in stretches" :key="index" :class="slip ?? 'sound'">
      <LetterCard v-if="!letters" letter="?" missing />
      <LetterCard
        v-for="(letter, at) in letters"
        :key="at"
        :letter="letter"
        :lowercase="!preferences.capitals"
        :selected="slip !== null"
      />
      <component :is="ICONS[slip]" v-if="slip" class="mark" />
    </span>
  </span>
</template>

<style scoped>
.slip-cards {
  --gap: 2px;
  --mark: 1.25rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--mark) var(--gap);
  justify-content: center;
  width: 100%;
  padding-bottom: var(--mark);
  container-type: inline-size;
}

.slip-cards > span {
  --card-width: clamp(1.25rem, 100cqw / var(--cards) - var(--gap), var(--largest-card, 2rem));
  position: relative;
  display: flex;
  gap: var(--gap);
}

.slip-cards > .sound {
  display: contents;
}

.mark {
  position: absolute;
  top: calc(100% + var(--gap));
  left: calc(50% - var(--mark) / 2);
  width: var(--mark);
  height: var(--mark);
  color: var(--text-bad);
  stroke-width: 3;
}
</style>
