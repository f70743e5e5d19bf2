<script setup lang="ts">
import { Scale, ThumbsDown, ThumbsUp } from '@lucide/vue';
import AppButton from '@renderer/components/AppButton.vue';
import { useTable } from '@renderer/stores/table';
import { computed } from 'vue';
import TimerRing from '../TimerRing.vue';
import { useMatch } from '../use-match';
import { useShortcut } from '../use-shortcut';
import ChallengeButton from './ChallengeButton.vue';
import { type Answer, disputeScene } from './dispute';
import TableNotice from './TableNotice.vue';

/** On a shared device the other seats are asked as these answer. */
const MOST_ASKED_AT_ONCE = 3;

const table = useTable();
const { match, names, seat: showing } = useMatch();

const own = computed(() => table.view?.you.seats ?? []);
const isShared = computed(() => own.value.length > 1);
const open = computed(() => (match.value?.pause ? null : match.value?.openWord));
const opponents = computed(() => own.value.filter((seat) => seat !== open.value?.seat));
const scene = computed(() => open.value && disputeScene(open.value, own.value, names.value));

function give(answer: Answer | undefined): void {
  if (answer) void table.attempt(answer.action);
}

/** Unless a seat is named, the challenger is the one whose cards are on show, if it can be. */
function challenge(
  seat = opponents.value.find((each) => each === showing.value) ?? opponents.value[0],
): void {
  if (!open.value || seat === undefined) return;
  void table.attempt({ type: 'challenge', seat, wordId: open.value.wordId });
}

useShortcut('8', () => give(scene.value?.questions[0]?.yes));
useShortcut('9', () => (scene.value ? give(scene.value.questions[0]?.no) : challenge()));
</script>

<template>
  <TableNotice
    v-if="scene"
    class="deciding"
    label="Deciding a word"
    :title="scene.title"
    :detail="scene.detail"
    :icon="Scale"
  >
    <template v-if="open?.dispute?.countdown" #mark>
      <TimerRing :key="open.dispute.stage" :countdown="open.dispute.countdown" />
    </template>
    <template v-if="scene.questions.length > 0" #default>
      <div class="questions">
        <div
          v-for="({ seat, yes, no }, index) in scene.questions.slice(0, MOST_ASKED_AT_ONCE)"
          :key="`${open?.dispute?.stage} ${seat}`"
          class="question"
          role="group"
          :aria-label="names[seat]"
        >
          <b v-if="isShared" class="truncate">{{ names[seat] }}</b>
          <AppButton
            variant="primary"
            size="small"
            :icon="isShared ? undefined : ThumbsUp"
            :aria-keyshortcuts="index === 0 ? '8' : undefined"
            @click="give(yes)"
          >
            {{ yes.label }}
          </AppButton>
          <AppButton
            size="small"
            :icon="isShared ? undefined : ThumbsDown"
            :aria-keyshortcuts="index === 0 ? '9' : undefined"
            @click="give(no)"
          >
            {{ no.label }}
          </AppButton>
        </div>
      </div>
    </template>
  </TableNotice>
  <ChallengeButton
    v-else-if="open && opponents.length > 0"
    :word="open.word"
    :seats="opponents"
    @challenge="challenge"
  />
</template>

<style scoped>
.deciding {
  margin-inline: auto;
}

.questions {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}

.question {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
  align-items: center;
}

.question b {
  flex: 1;
  max-width: 9rem;
  margin-right: auto;
}

.question button {
  flex: none;
}

/* A phone on its side has a narrow table. */
@media (max-height: 33.99em) and (orientation: landscape) {
  .question button {
    padding-inline: var(--space-2);
  }

  .question :deep(svg) {
    display: none;
  }
}

/* At 200% zoom it is narrower still, and the seats answer one at a time. */
@media (max-width: 36em) and (orientation: landscape) {
  .question {
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .question b {
    flex-basis: 100%;
  }

  .question + .question {
    display: none;
  }
}
</style>
