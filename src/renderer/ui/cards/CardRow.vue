<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { usePreferences } from '@renderer/ui/preferences';
import { cardName } from './card-name';
import type { CardFace } from './card-picture';
import CardBack from './CardBack.vue';
import LetterCard from './LetterCard.vue';

// Cards are `--largest-card` wide, and shrink to fit the row before they wrap.
const {
  letters,
  hidden = 0,
  marked = [],
} = defineProps<{
  letters: string;
  /** How many face-down cards follow the letters. */
  hidden?: number;
  /** The positions of the cards to light up. */
  marked?: number[];
  face: CardFace;
}>();

const preferences = usePreferences();
const label = computed(() => {
  const spelled = [...letters].map(cardName).join(' ');
  return hidden > 0 ? t('kit.lettersAndMore', { spelled, hidden }) : spelled;
});
</script>

<template>
  <span
    class="card-row cluster"
    role="img"
    :aria-label="label"
    :style="{ '--cards': letters.length + hidden }"
  >
    <LetterCard
      v-for="(letter, index) in letters"
      :key="index"
      :letter="letter"
      :value="face.values?.[letter]"
      :lowercase="face.lowercase && !preferences.capitals"
      :selected="marked.includes(index)"
    />
    <CardBack v-for="index in hidden" :key="index" />
  </span>
</template>

<style scoped>
.card-row {
  --gap: 2px;
  container-type: inline-size;
  gap: var(--gap);
  width: 100%;
}

.card-row > * {
  --card-width: clamp(1.25rem, 100cqw / var(--cards) - var(--gap), var(--largest-card, 2rem));
}
</style>
