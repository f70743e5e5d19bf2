<script setup lang="ts">
import { Scale, ThumbsDown, ThumbsUp } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useRoomQuery } from '@renderer/ui/text-size';
import { useTable } from '@renderer/connection/table';
import PlayerName from '@renderer/table/PlayerName.vue';
import TimerRing from '@renderer/table/TimerRing.vue';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';
import { type Answer, disputePrompt } from './dispute';
import TableNotice from './TableNotice.vue';

const table = useTable();
const { match, names } = useMatch();

const own = computed(() => table.view?.you.seats ?? []);
const isShared = computed(() => own.value.length > 1);
const open = computed(() => (match.value?.pause ? null : match.value?.openWord));
const prompt = computed(() => open.value && disputePrompt(open.value, own.value, names.value));

/** On a shared device the other seats are asked as these answer. A phone has room for one. */
const hasRoom = useRoomQuery('(min-width: 36em) and (min-height: 42em)');
const askedAtOnce = computed(() => (hasRoom.value ? 3 : 1));

function give(answer: Answer | undefined): void {
  if (answer) void table.attempt(answer.action);
}

useShortcut('8', () => give(prompt.value?.questions[0]?.yes));
useShortcut(
  '9',
  () => give(prompt.value?.questions[0]?.no),
  () => Boolean(prompt.value),
);
</script>

<template>
  <TableNotice
    v-if="prompt"
    data-urgent
    :label="t('dispute.label')"
    :title="prompt.title"
    :detail="prompt.detail"
    :icon="Scale"
  >
    <template v-if="open?.dispute?.countdown" #mark>
      <TimerRing :key="open.dispute.stage" :countdown="open.dispute.countdown" />
    </template>
    <template v-if="prompt.questions.length > 0" #default>
      <div class="questions stack">
        <div
          v-for="({ seat, yes, no }, index) in prompt.questions.slice(0, askedAtOnce)"
          :key="`${open?.dispute?.stage} ${seat}`"
          class="question cluster"
          role="group"
          :aria-label="names[seat]"
        >
          <!-- An appeal's own words say whose it is. -->
          <PlayerName
            v-if="isShared && seat !== open?.seat"
            class="who"
            :name="names[seat] ?? ''"
            :names="names"
          />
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
</template>

<style scoped>
.questions {
  gap: var(--space-1);
}

.question {
  row-gap: var(--space-1);
  align-items: center;
  justify-content: center;
}

.question .who {
  flex: 1 1 3em;
  max-width: 9em;
  margin-right: auto;
  font-weight: 700;
}
</style>
