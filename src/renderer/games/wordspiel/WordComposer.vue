<script setup lang="ts">
import { Repeat2, SpellCheck } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Card } from '@shared/games/cards';
import { swapsWith } from '@shared/games/wordspiel/handicaps';
import { hasLastChoice, isBetweenRounds } from '@shared/games/wordspiel/info';
import type { WordSpielMove, WordSpielView } from '@shared/games/wordspiel/types';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { useTable } from '@renderer/connection/table';
import HintButton from '@renderer/table/coach/HintButton.vue';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import type { Drop } from '@renderer/table/hand/drag';
import HandRack from '@renderer/table/hand/HandRack.vue';
import WordTray from '@renderer/table/hand/WordTray.vue';
import { useMatch } from '@renderer/table/use-match';
import type { Advice } from '@renderer/table/use-play-word';
import { useShortcut } from '@renderer/table/use-shortcut';
import { swapObstacle } from './advice';
import { cardsOf } from './draft';
import DrawChoice from './DrawChoice.vue';
import LiveEnd from './LiveEnd.vue';
import { useComposer } from './use-composer';
import { useTrade } from './use-trade';
import { useWildOffer } from './use-wild';
import WildLetter from './WildLetter.vue';

// Made afresh for each seat and each round.
const { game, seat } = defineProps<{
  game: WordSpielView;
  seat: number;
  /** The player can go back to a spelling word. */
  holdsWord: boolean;
}>();
const emit = defineEmits<{ spell: [] }>();

const notices = useNotices();
const { mayMove, blocked, move } = useMatch();
const composer = useComposer(() => game, seat);
const { hand, draft, word, laying, canPlay, confirming } = composer;
const rack = useTemplateRef('rack');

const mode = ref<'word' | 'swap' | 'draw'>('word');
const table = useTable();
const { view, handicap } = table;
const rules = view?.table.rules;
const hasSwaps = rules?.game === 'wordspiel' && swapsWith(rules.options, handicap) > 0;
const hasWilds = rules?.game === 'wordspiel' && rules.options.wildCards;
const hasTrade = rules?.game === 'wordspiel' && rules.options.trade;
const swapsLeft = computed(() => game.players[seat]?.swapsLeft ?? 0);
const noSwap = computed(() =>
  hasSwaps ? (blocked.value ?? swapObstacle(game, seat)) : t('wordspiel.advice.noSwaps'),
);
const betweenRounds = computed(() => isBetweenRounds(game.phase));
const mayBeReady = computed(() => game.phase === 'ready' && mayMove.value);
const isOutOfTime = computed(() => hasLastChoice(game, seat));
const isDrawing = computed(() => mode.value === 'draw' || isOutOfTime.value);
const isTrading = computed(() => hasTrade && isDrawing.value);
const trade = useTrade(
  () => game.hand,
  () => isTrading.value,
  () => table.view?.you.spelling?.stage === 'held',
);
const wild = useWildOffer(
  () => game.hand,
  () => hasWilds && isDrawing.value,
);
/** While it is set, a card that is picked is the one to go with the draw. */
const offer = computed(() => [wild, trade].find(({ card }) => card.value));
const handMeaning = computed(() => {
  if (offer.value) return 'offer';
  return mode.value === 'swap' ? 'swap' : 'spell';
});

watch([word, noSwap, mayMove], () => (mode.value = 'word'));

const advice = computed((): Advice => {
  if (isOutOfTime.value) return { tone: 'unsure', text: t('wordspiel.advice.mustChoose') };
  if (wild.card.value) return { tone: 'plain', text: t('wordspiel.advice.pickWild') };
  if (isTrading.value) return { tone: 'plain', text: t('wordspiel.advice.pickTrade') };
  if (mode.value !== 'swap') return composer.advice.value;
  return { tone: 'unsure', text: t('wordspiel.advice.pickSwap') };
});

async function send(request: WordSpielMove): Promise<void> {
  mode.value = 'word';
  const outcome = await move(request);
  if (!outcome.ok) notices.notify(say(outcome.why));
}

function toggleSwap(): void {
  if (noSwap.value) return notices.notify(noSwap.value);
  mode.value = mode.value === 'swap' ? 'word' : 'swap';
  if (mode.value === 'swap') rack.value?.focus();
}

function offerDraw(): void {
  if (mayMove.value && !betweenRounds.value) mode.value = 'draw';
}

function draw(choice: 'keep' | 'place'): void {
  const turned = choice === 'keep' ? wild.card.value?.id : undefined;
  void send({ type: 'draw', choice, wild: turned, trade: trade.going.value });
}

function pick(card: Card): void {
  if (mode.value === 'swap') void send({ type: 'swap', card: card.id });
  else if (offer.value) offer.value.pick(card);
  else composer.pick(card);
}

function drop(card: Card, where: Drop): void {
  if (where.zone !== 'pile') composer.drop(card, where);
  else if (offer.value) offer.value.pick(card);
  else void send({ type: 'swap', card: card.id });
}

function submit(): void {
  if (!betweenRounds.value) void composer.play();
  else if (mayBeReady.value) void send({ type: 'ready' });
}

const mainLabel = computed(() => {
  if (betweenRounds.value) return t('wordspiel.board.ready');
  return confirming.value ? t('wordspiel.board.playAnyway') : t('wordspiel.board.play');
});

useShortcut('2', toggleSwap, () => !isTrading.value);
useShortcut('3', offerDraw);
</script>

<template>
  <ComposerLayout :advice="advice" :drafting="composer">
    <template #tray>
      <WordTray
        v-model="word"
        :picking="mode !== 'word'"
        :needs-no-word="betweenRounds"
        @submit="submit"
        @cancel="mode = 'word'"
        @undo="draft.undo"
        @step="composer.stepOverlap"
      >
        <LiveEnd
          :line="game.line"
          :laying="laying"
          @start="composer.startAt"
          @remove="composer.remove"
          @drop="drop"
        />
      </WordTray>
    </template>

    <template #hand>
      <HandRack
        ref="rack"
        :class="{ swapping: mode === 'swap' }"
        :data-meaning="handMeaning"
        :cards="hand.cards.value"
        :used="handMeaning === 'spell' ? cardsOf(laying.tiles) : []"
        :marked="wild.card.value?.id ?? trade.going.value"
        @pick="pick"
        @move="hand.move"
        @drop="drop"
      />
      <WildLetter :drafting="composer" />
    </template>

    <template #tools>
      <AppButton
        v-if="hasSwaps"
        size="small"
        variant="quiet"
        :icon="Repeat2"
        :aria-label="t('wordspiel.board.swapsLeft', { swapsLeft })"
        :aria-pressed="mode === 'swap'"
        :aria-disabled="noSwap !== null"
        @click="toggleSwap"
      >
        {{ t('wordspiel.board.swap', { swapsLeft }) }}
      </AppButton>
      <AppButton
        v-if="holdsWord"
        size="small"
        variant="quiet"
        :icon="SpellCheck"
        @click="emit('spell')"
      >
        {{ t('spelling.back') }}
      </AppButton>
      <HintButton @use="composer.replace" />
    </template>

    <template #actions>
      <AppButton v-if="!betweenRounds" size="small" :aria-disabled="!mayMove" @click="offerDraw">
        {{ t('wordspiel.board.noWord') }}
      </AppButton>
      <AppButton
        variant="primary"
        :aria-disabled="betweenRounds ? !mayBeReady : !canPlay"
        @click="submit"
      >
        {{ mainLabel }}
      </AppButton>
    </template>

    <template v-if="isDrawing" #question>
      <DrawChoice
        v-model:trading="trade.accepted.value"
        :out-of-time="isOutOfTime"
        :wild="wild.card.value"
        :offer="trade.card.value"
        @choose="draw"
        @cancel="mode = 'word'"
      />
    </template>
  </ComposerLayout>
</template>

<style scoped>
.swapping {
  border-radius: var(--radius-md);
  outline: 2px dashed var(--accent);
}
</style>
