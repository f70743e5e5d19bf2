<script setup lang="ts">
import { ArrowLeft, ArrowRight, Shuffle } from '@lucide/vue';
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { GAMES, type GameId } from '@shared/games';
import { LANGUAGES } from '@shared/languages';
import { say, t } from '@shared/i18n';
import {
  aheadOfPar,
  type Difficulty,
  LARGEST_SEED,
  PUZZLE_GAMES,
  type Puzzle,
  type PuzzleRequest,
} from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useLayer } from '@renderer/ui/controls/layers';
import { useNavigation } from '@renderer/ui/navigation';
import { useNotices } from '@renderer/ui/notices';
import { inCapitals } from '@renderer/ui/spellings';
import { showWordsIn } from '@renderer/ui/word-language';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import { useMyWords } from '@renderer/connection/my-words';
import { puzzles } from '@renderer/connection/puzzles';
import { useTable } from '@renderer/connection/table';
import { dateInWords } from './calendar';
import CopyResult from './CopyResult.vue';
import DailyPanel from './DailyPanel.vue';
import { type Slot, useDiary } from './diary';
import PracticePanel from './PracticePanel.vue';
import type { PuzzleResult } from './use-attempt';
import PuzzleBoard from './PuzzleBoard.vue';
import { resultToShare } from './standing';

const diary = useDiary();
showWordsIn(() => LANGUAGES[diary.language]);
const myWords = useMyWords();
const navigation = useNavigation();
const table = useTable();
const { notify } = useNotices();

const heading = useTemplateRef('heading');
const slot = shallowRef<Slot | null>(null);
const play = computed(() => slot.value && diary.playOf(slot.value));
const refusal = ref<string | null>(null);
let dealing = false;

const title = computed(() => {
  if (!play.value) return t('daily.title');
  const { game, date, difficulty = 'easy' } = play.value.puzzle;
  const which = date
    ? dateInWords(date, { weekday: 'short', day: 'numeric', month: 'short' })
    : t(`level.${difficulty}`);
  return t('daily.playing', { game: GAMES[game].title, which });
});

/** Another game's puzzle for the day that is open, if one is still to do. */
const nextGame = computed(() => {
  const date = slot.value?.date;
  return date && PUZZLE_GAMES.find((game) => !diary.playOf({ game, date })?.result);
});

async function deal(request: PuzzleRequest): Promise<void> {
  if (dealing) return;
  dealing = true;
  const { language } = diary;
  const dealt = await puzzles.puzzle({ ...request, language }).finally(() => (dealing = false));
  if (language !== diary.language) return;
  refusal.value = dealt.ok ? null : say(dealt.why);
  if (!dealt.ok) return scrollTo(0, 0);
  diary.begin(dealt.value);
  slot.value = { game: dealt.value.game, date: dealt.value.date };
}

function open(wanted: Slot): void {
  const { game, date } = wanted;
  if (diary.playOf(wanted)) slot.value = wanted;
  else if (date) void deal({ game, date });
}

function practise(game: GameId, difficulty: Difficulty = 'easy'): void {
  const seed = Math.floor(Math.random() * LARGEST_SEED);
  void deal({ game, difficulty, seed, words: myWords.forPractice(seed) });
}

/** A practice puzzle that was left half done is not dealt over. */
function practiseOn({ game, difficulty }: Puzzle): void {
  if (diary.isUnderWay({ game })) open({ game });
  else practise(game, difficulty);
}

function finish(result: PuzzleResult): void {
  if (!play.value || play.value.result) return;
  const { puzzle } = play.value;
  diary.finish(puzzle, result);
  const learnt = puzzle.date ? [] : myWords.retire(result.words);
  if (learnt.length > 0) notify(t('daily.learnt', { words: learnt.map(inCapitals) }));
  // Whoever made par by other words missed nothing.
  if (result.solved && aheadOfPar(puzzle, result.score) >= 0) return;
  const missed = puzzle.solution.filter((word) => !result.words.includes(word));
  void myWords.add(missed, 'missed');
}

function back(): void {
  if (slot.value) slot.value = null;
  else navigation.close();
}

useLayer(computed({ get: () => slot.value !== null, set: () => (slot.value = null) }));

watch(
  slot,
  async () => {
    refusal.value = null;
    await nextTick();
    scrollTo(0, 0);
    // The board takes the keyboard for itself.
    if (!slot.value) heading.value?.focus();
  },
  { immediate: true },
);

onUnmounted(() => {
  const isCalledAway = table.view?.table.phase === 'playing';
  if (isCalledAway && play.value && !play.value.result) notify(t('daily.gameBegun'));
});
</script>

<template>
  <main class="puzzles-screen" :class="{ solving: play }">
    <div :class="play ? 'abreast' : 'cluster'">
      <AppButton variant="quiet" size="small" :icon="ArrowLeft" @click="back">
        {{ t('library.back') }}
      </AppButton>
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <LanguageField v-if="!play" v-model="diary.language" class="language" />
    </div>
    <InlineNote v-if="refusal" tone="bad" role="alert">{{ refusal }}</InlineNote>

    <PuzzleBoard
      v-if="play"
      :key="JSON.stringify(play.puzzle)"
      class="board"
      :puzzle="play.puzzle"
      :progress="play.progress"
      @progress="diary.saveProgress(play.puzzle, $event)"
      @result="finish"
    >
      <template #after>
        <div class="cluster">
          <CopyResult
            v-if="play.puzzle.date && play.result"
            :text="resultToShare(play.puzzle, play.result, diary.streak)"
          />
          <AppButton
            v-if="nextGame"
            variant="primary"
            :icon="ArrowRight"
            @click="open({ game: nextGame, date: play.puzzle.date })"
          >
            {{ t('daily.next', { game: GAMES[nextGame].title }) }}
          </AppButton>
          <AppButton v-else variant="primary" :icon="Shuffle" @click="practiseOn(play.puzzle)">
            {{ t(play.puzzle.date ? 'daily.practise' : 'daily.another') }}
          </AppButton>
        </div>
      </template>
    </PuzzleBoard>

    <!-- Hidden, not removed, so that the day and difficulty chosen are still there afterwards. -->
    <div v-show="!play" class="choices stack">
      <p v-if="table.view?.you.seats.length" class="seat-kept soft">{{ t('daily.seatKept') }}</p>
      <DailyPanel @open="open" />
      <PracticePanel @open="open" @deal="practise" />
    </div>
  </main>
</template>

<style scoped>
.language {
  max-width: 18rem;
  margin-left: auto;
}

.puzzles-screen {
  --gutter: clamp(var(--space-2), 2.5vw, var(--space-6));
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 100dvh;
  padding: var(--space-2) max(var(--gutter), env(safe-area-inset-right))
    max(var(--space-2), env(safe-area-inset-bottom)) max(var(--gutter), env(safe-area-inset-left));
}

.solving {
  gap: 0;
}

/* A short screen needs the room for the cards. */
@media (max-height: 45rem) {
  .solving {
    padding-top: 0;
  }
}

h1 {
  min-width: 0;
  font-size: clamp(var(--text-md), min(4.5vw, 5vh), var(--text-xl));
}

/* The page is felt already. */
.puzzles-screen > .board {
  flex: 1;
  background: none;
}

.choices {
  gap: var(--space-4);
  align-items: start;
  width: min(100%, 30rem);
  margin: 0 auto;
  padding-bottom: var(--space-4);
}

.seat-kept {
  grid-column: 1 / -1;
  text-align: center;
}

@media (min-width: 52rem) {
  .choices {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
    width: min(100%, 58rem);
    margin-top: var(--space-4);
  }
}
</style>
