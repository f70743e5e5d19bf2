<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { t } from '@shared/i18n';
import { describeChances, percent, turnName } from './story';

const { chances, name } = defineProps<{
  record: GameRecord;
  /** One seat's chance of winning as each turn began, and lastly at the end. */
  chances: number[];
  name: string;
  /** The turns to number on the line, in the order of their numbers. */
  marks: number[];
}>();
const emit = defineEmits<{ show: [turn: number] }>();

const id = useId();
const turns = computed(() => chances.length - 1);

// The drawing is 100 by 100, stretched to its box.
const across = (turn: number): number => (100 * turn) / turns.value;
const down = (turn: number): number => 100 * (1 - (chances[turn] ?? 0));
const line = computed(() => chances.map((_, turn) => `${across(turn)},${down(turn)}`).join(' '));
const placeOf = (turn: number): Record<string, string> => ({
  left: `${across(turn)}%`,
  top: `${down(turn)}%`,
});

/** The turn under the mouse. */
const pointed = ref<number | null>(null);

function turnAt({ clientX, currentTarget }: MouseEvent): number {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const nearest = Math.round(((clientX - left) / width) * turns.value);
  return Math.max(0, Math.min(turns.value - 1, nearest));
}
</script>

<template>
  <div class="chance-graph">
    <h3 class="eyebrow">{{ t('story.chances', { name }) }}</h3>
    <div class="frame sunken">
      <div class="scale" aria-hidden="true">
        <b class="ahead">{{ t('story.winning') }}</b>
        <span class="soft">{{ t('story.even') }}</span>
        <b class="behind">{{ t('story.losing') }}</b>
      </div>
      <!-- A short cut for a pointer. Keys reach every turn by the slider in Turn by turn. -->
      <div
        class="plot"
        role="img"
        :aria-label="describeChances(record, chances)"
        @click="emit('show', turnAt($event))"
        @mousemove="pointed = turnAt($event)"
        @mouseleave="pointed = null"
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <clipPath :id="id"><polygon :points="`0,50 ${line} 100,50`" /></clipPath>
          <g :clip-path="`url(#${id})`">
            <rect class="ahead" width="100" height="50" />
            <rect class="behind" y="50" width="100" height="50" />
          </g>
          <path class="middle" d="M0 50H100" />
          <polyline :points="line" />
        </svg>
        <span v-if="pointed !== null" class="dot" :style="placeOf(pointed)" />
        <span
          v-for="(turn, index) in marks"
          :key="index"
          class="mark"
          :style="placeOf(turn)"
          @click.stop="emit('show', turn)"
          >{{ index + 1 }}</span
        >
      </div>
    </div>
    <p class="soft smaller" aria-hidden="true">
      {{
        pointed === null
          ? t('story.pressTheLine')
          : t('story.chanceAt', {
              turn: turnName(record, pointed),
              chance: percent(chances[pointed] ?? 0),
            })
      }}
    </p>
  </div>
</template>

<style scoped>
.chance-graph {
  display: grid;
  gap: var(--space-1);
  min-width: 0;
}

.frame {
  display: flex;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-4) var(--space-4) var(--space-2);
}

.scale {
  display: grid;
  align-content: space-between;
  font-size: var(--text-xs);
  text-align: end;
}

.ahead {
  color: var(--text-good);
}

.behind {
  color: var(--text-bad);
}

.plot {
  position: relative;
  flex: 1;
  min-height: clamp(5rem, 17vh, 9rem);
  cursor: pointer;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

rect {
  fill: currentcolor;
  opacity: 0.28;
}

.middle,
polyline {
  fill: none;
  stroke: var(--text);
  stroke-linejoin: round;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.middle {
  stroke: var(--line);
  stroke-dasharray: 4;
  stroke-width: 1;
}

.dot,
.mark {
  position: absolute;
  border-radius: var(--radius-round);
  translate: -50% -50%;
}

.dot {
  padding: 0.3125rem;
  background: var(--text);
}

.mark {
  width: 1.5em;
  border: 1px solid var(--accent-deep);
  background: var(--accent);
  color: var(--on-accent);
  font-size: var(--text-sm);
  font-weight: 700;
  line-height: 1.4;
  text-align: center;
}
</style>
