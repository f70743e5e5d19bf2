<script setup lang="ts">
import { ArrowLeft, ArrowRight, Shuffle } from '@lucide/vue';
import { computed, nextTick, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { GAMES, type GameId } from '@shared/games';
import { LANGUAGES } from '@shared/languages';
import { say, t } from '@shared/i18n';
import {
  type DiaryEntry,
  gradeOf,
  type PuzzleProgress,
  type PuzzleResult,
  type Slot,
} from '@shared/library/diary';
import {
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
import OwnProgress from '@renderer/features/progress/OwnProgress.vue';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import { useShownDiary } from '@renderer/connection/diaries';
import { usePeople } from '@renderer/connection/people';
import { useHostLink } from '@renderer/connection/host-link';
import { wordsOf } from '@renderer/connection/my-words';
import { puzzles } from '@renderer/connection/puzzles';
import { useTable } from '@renderer/connection/table';
import { dateInWords } from './calendar';
import CopyResult from './CopyResult.vue';
import DailyPanel from './DailyPanel.vue';
import { useDiary } from './diary';
import { useEarlierDiary } from './earlier-diary';
import EarlierDiary from './EarlierDiary.vue';
import { useOpenPuzzle } from './open-puzzle';
import PracticePanel from './PracticePanel.vue';
import PuzzleBoard from './PuzzleBoard.vue';
import { resultToShare } from './wording';
import WhosePuzzles from './WhosePuzzles.vue';

const diary = useDiary();
showWordsIn(() => LANGUAGES[diary.language]);
const people = usePeople();
const earlier = useEarlierDiary();
const myWords = computed(() => wordsOf(diary.owner.personId));
const hostLink = useHostLink();
const navigation = useNavigation();
const table = useTable();
const { notify } = useNotices();

void people.refresh();

const heading = useTemplateRef('heading');
const slot = useOpenPuzzle();
// After a reload, the calendar may be on another month.
useShownDiary(
  () => diary.owner,
  () => ({ from: slot.value?.date ?? diary.today, to: slot.value?.date ?? diary.today }),
);
const play = computed(() => slot.value && diary.playOf(slot.value));
/** A board is made afresh for another deal or person, or for a move made on another device. */
const boardKey = ref(0);
let onBoard = '';
const refusal = ref<string | null>(null);
let dealing = false;

const title = computed(() => {
  if (!play.value) return t('daily.title');
  const { game, date, difficulty = 'easy' } = play.value.puzzle;
  const which = date
    ? dateInWords(date, { weekday: 'short', day: 'numeric', month: 'short' })
    : t(`level.${difficulty}`);
  const playing = t('daily.playing', { game: GAMES[game].title, which });
  const whose = people.people.length > 1 && people.current?.name;
  return whose ? `${whose} · ${playing}` : playing;
});

/** Another game's puzzle for the day that is open, if one is still to do. */
const nextGame = computed(() => {
  const date = slot.value?.date;
  return date && PUZZLE_GAMES.find((game) => !diary.playOf({ game, date })?.result);
});

async function deal(request: PuzzleRequest): Promise<void> {
  if (dealing) return;
  dealing = true;
  const { language, personId } = diary.owner;
  const dealt = await puzzles.puzzle({ ...request, language }).finally(() => (dealing = false));
  if (language !== diary.language || personId !== diary.owner.personId) return;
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
  void deal({ game, difficulty, seed, words: myWords.value.forPractice(seed) });
}

/** A practice puzzle that was left half done is not dealt over. */
function practiseOn({ game, difficulty }: Puzzle): void {
  if (diary.isUnderWay({ game })) open({ game });
  else practise(game, difficulty);
}

function placeOf({ puzzle, progress }: DiaryEntry): string {
  const { board, hand, deck } = puzzle;
  return JSON.stringify([
    diary.owner.personId,
    board,
    hand,
    deck,
    progress?.words,
    progress?.hints,
    progress?.ended,
  ]);
}

function saveProgress(progress: PuzzleProgress): void {
  if (!play.value) return;
  onBoard = placeOf({ ...play.value, progress });
  diary.saveProgress(play.value.puzzle, progress);
}

watch(
  () => play.value && placeOf(play.value),
  (place) => {
    if (!place || place === onBoard) return;
    onBoard = place;
    boardKey.value++;
  },
);

function finish(result: PuzzleResult): void {
  if (!play.value || play.value.result) return;
  const { puzzle } = play.value;
  diary.finish(puzzle, result);
  const learnt = puzzle.date ? [] : myWords.value.retire(result.words);
  if (learnt.length > 0) notify(t('daily.learnt', { words: learnt.map(inCapitals) }));
  // Whoever made par by other words missed nothing.
  if (['at', 'ahead'].includes(gradeOf(puzzle, result))) return;
  const missed = puzzle.solution.filter((word) => !result.words.includes(word));
  void myWords.value.add(missed, 'missed');
}

function askAgain(): void {
  earlier.askAgain();
  scrollTo(0, 0);
}

function back(): void {
  if (play.value) slot.value = null;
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
      <AppButton
        variant="quiet"
        size="small"
        :icon="ArrowLeft"
        :data-meaning="play ? 'puzzle' : 'list'"
        @click="back"
      >
        {{ t('library.back') }}
      </AppButton>
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <LanguageField v-if="!play" v-model="diary.language" class="language" />
    </div>
    <InlineNote v-if="refusal" tone="bad" role="alert">{{ refusal }}</InlineNote>

    <PuzzleBoard
      v-if="play"
      :key="boardKey"
      class="board"
      :puzzle="play.puzzle"
      :progress="play.progress"
      :kept="play.result"
      @progress="saveProgress"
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
      <p v-if="table.view?.you.seats.length" class="note soft">{{ t('daily.seatKept') }}</p>
      <EarlierDiary class="across" />
      <WhosePuzzles class="across" />
      <DailyPanel @open="open" />
      <PracticePanel @open="open" @deal="practise" />
      <OwnProgress
        v-if="people.current && !hostLink.isHeld"
        :key="people.current.id"
        class="across"
        :person-id="people.current.id"
      />
      <p v-if="people.current" class="note soft smaller">
        {{ t('daily.keptByHost', { name: people.current.name }) }}
        <AppButton
          v-if="earlier.isWaiting && !earlier.isAsking"
          variant="quiet"
          size="small"
          @click="askAgain"
        >
          {{ t('earlier.askAgain') }}
        </AppButton>
      </p>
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
  align-self: center;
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

.across,
.note {
  grid-column: 1 / -1;
}

.note {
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
