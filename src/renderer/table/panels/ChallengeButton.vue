<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { useTable } from '@renderer/connection/table';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';

const table = useTable();
const { match, names, blocked, seat: showing } = useMatch();

const open = computed(() => (blocked.value ? null : match.value?.openWord));
/** This device's seats that may challenge. */
const opponents = computed(() =>
  open.value ? (table.view?.you.seats.filter((seat) => seat !== open.value?.seat) ?? []) : [],
);

/** Unless a seat is named, the challenger is the one whose cards are on show, if it can be. */
function challenge(
  seat = opponents.value.find((each) => each === showing.value) ?? opponents.value[0],
): void {
  if (!open.value || seat === undefined) return;
  void table.attempt({ type: 'challenge', seat, wordId: open.value.wordId });
}

const button = computed(() => ({
  size: 'small' as const,
  icon: Flag,
  'aria-label': t('dispute.challengeWord', { word: inCapitals(open.value?.word ?? '') }),
  'aria-keyshortcuts': '9',
}));
const challengers = computed(() =>
  opponents.value.map((seat) => ({
    label: t('dispute.challenger', { name: names.value[seat] ?? '' }),
    run: () => challenge(seat),
  })),
);

useShortcut('9', challenge, () => opponents.value.length > 0);
</script>

<template>
  <div v-if="opponents.length > 0" class="challenge">
    <AppMenu v-if="opponents.length > 1" :items="challengers">
      <AppButton v-bind="button">{{ t('dispute.challenge') }}</AppButton>
    </AppMenu>
    <AppButton v-else v-bind="button" @click="challenge()">{{ t('dispute.challenge') }}</AppButton>
  </div>
</template>

<style scoped>
.challenge {
  display: flex;
  flex: none;
  animation: fade-in var(--motion-medium);
}

@media (max-width: 35.99em), (max-height: 33.99em) {
  .challenge :deep(button) {
    flex-direction: column;
    gap: 0;
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
  }
}
</style>
