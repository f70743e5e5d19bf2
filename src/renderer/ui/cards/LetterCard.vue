<script setup lang="ts">
import { Star } from '@lucide/vue';
import { WILD } from '@shared/games/cards';

// Sized by `--card-width`, and by `--card-height` where it is not of the usual shape.
defineProps<{
  letter: string;
  value?: number;
  lowercase?: boolean;
  /** Lit and underlined, so that it shows without colour too. */
  selected?: boolean;
  /** Only the outline of a card that is wanted but not there. */
  missing?: boolean;
  /** The dent that a card leaves while it is out in a draft. */
  hollow?: boolean;
  /** A wild card stands for this letter. */
  wild?: boolean;
}>();
</script>

<template>
  <span
    class="letter-card"
    :class="{ selected, missing, hollow, lowercase, wild: wild || letter === WILD }"
  >
    <Star v-if="wild || letter === WILD" class="star" aria-hidden="true" />
    <span v-if="letter !== WILD" class="letter">{{
      (lowercase ? letter : letter.toUpperCase()).replace("'", '’')
    }}</span>
    <span v-if="value !== undefined" class="value">{{ value }}</span>
  </span>
</template>

<style scoped>
.letter-card {
  --width: var(--card-width, 3rem);
  --height: var(--card-height, calc(var(--width) * 1.36));
  position: relative;
  display: inline-grid;
  flex: none;
  place-content: center;
  width: var(--width);
  height: var(--height);
  border-radius: 0.19em;
  background: linear-gradient(160deg, transparent 45%, rgb(120 84 20 / 9%)) var(--card-face);
  box-shadow:
    inset 0 -0.05em 0 var(--card-edge),
    var(--shadow-card);
  color: var(--card-ink);
  font: 700 min(var(--width) * 0.72, var(--height) * 0.7) / 1 var(--font-text);
  vertical-align: top;
  -webkit-user-select: none;
  user-select: none;
}

/* The printed frame, which fades away on the smallest cards. */
.letter-card::before {
  content: '';
  position: absolute;
  inset: 0.1em 0.1em 0.14em;
  border: 1px solid var(--card-edge);
  border-radius: 0.11em;
  opacity: var(--card-frame, 0.8);
}

.letter {
  translate: 0 -0.08em;
}

.lowercase .letter {
  translate: 0 -0.16em;
}

/* However small the card, its value can be read, and the letter steps aside for it. */
.value {
  position: absolute;
  right: min(var(--width) * 0.135, var(--width) * 0.25 - 0.375rem);
  bottom: min(var(--width) * 0.147, var(--width) * 0.25 - 0.3125rem);
  color: var(--card-ink-soft);
  font-size: max(0.34em, min(0.75rem, var(--width) * 0.42));
}

.letter:not(:last-child) {
  --aside: clamp(0px, 0.375rem - var(--width) * 0.11, 0.125rem);
  margin: 0 calc(2 * var(--aside)) calc(2 * var(--aside)) 0;
}

.selected {
  background-color: var(--accent-bright);
  box-shadow:
    inset 0 -0.05em 0 var(--accent-deep),
    var(--shadow-card);
}

.selected::before {
  inset: auto 0.4em 0.15em;
  height: max(2px, 0.07em);
  border: 0;
  background: var(--card-ink);
  opacity: 1;
}

.selected:has(.value)::before {
  right: 0.7em;
  left: 0.18em;
}

.selected .value {
  color: inherit;
}

.wild:not(.hollow) {
  --card-ink: var(--card-wild-ink);
  --card-edge: var(--card-wild-edge);
  background: var(--card-wild);
}

.wild.selected::before {
  background: var(--accent-bright);
}

.star {
  width: 0.95em;
  height: 0.95em;
  color: var(--accent-bright);
  fill: currentColor;
}

/* Once it has a letter, the star moves to the corner. */
.star:not(:only-child) {
  position: absolute;
  top: 0.04em;
  right: 0.04em;
  width: 0.38em;
  height: 0.38em;
}

.hollow .star {
  color: inherit;
  fill: none;
}

.hollow {
  --card-ink: var(--text-soft);
  --card-ink-soft: var(--text-soft);
  --card-edge: var(--line-soft);
  background: var(--fill-sunk);
  box-shadow: none;
  font-weight: 400;
}

.missing {
  border: 2px dashed var(--text-bad);
  background: var(--fill-sunk);
  box-shadow: none;
  color: var(--text-bad);
}

.missing::before {
  content: none;
}

.missing .value {
  color: inherit;
}

@media (forced-colors: active) {
  .letter-card:not(.missing) {
    border: 1px solid;
  }

  .selected::before {
    background: CanvasText;
  }
}
</style>
