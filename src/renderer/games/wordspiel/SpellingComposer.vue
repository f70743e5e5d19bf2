<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Card } from '@shared/games/cards';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { say, t } from '@shared/i18n';
import { HELP_STEPS, type SpellingView } from '@shared/languages/spelling';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/ui/notices';
import { useTable } from '@renderer/connection/table';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import type { Drop } from '@renderer/table/hand/drag';
import HandRack from '@renderer/table/hand/HandRack.vue';
import SpellingClue from '@renderer/table/hand/SpellingClue.vue';
import WordTray from '@renderer/table/hand/WordTray.vue';
import { useMatch } from '@renderer/table/use-match';
import type { Advice } from '@renderer/table/use-play-word';
import { useShortcut } from '@renderer/table/use-shortcut';
import { cardsOf } from './draft';
import SpellingCards from './SpellingCards.vue';
import { useLineDrafting } from './use-line-drafting';
import WildLetter from './WildLetter.vue';

// The dictionary is never asked here: the only way to learn whether a spelling is right is to try it.
const { game, seat, spelling } = defineProps<{
  game: WordSpielView;
  seat: number;
  spelling: SpellingView;
}>();
const emit = defineEmits<{ leave: [] }>();

const table = useTable();
const notices = useNotices();
const { match, mayMove, blocked, move } = useMatch();

/** Help puts the other cards aside. */
const cards = computed(() =>
  game.hand.filter(({ id }) => spelling.help?.cards.includes(id) ?? true),
);
const drafting = useLineDrafting(`${match.value?.id}/${game.round}/${seat}/spelling`, () => ({
  line: [],
  hand: cards.value,
}));
const { hand, draft, word, laying } = drafting;

const isWarning = ref(false);
const isSending = ref(false);
const isDealt = computed(() => game.phase === 'ready');
const hasMoreHelp = computed(() => (spelling.help?.steps ?? 0) < HELP_STEPS);

const fault = computed(() => {
  const lacking = laying.value.tiles.find(({ card }) => !card);
  if (lacking) return t('spelling.lacks', { letter: lacking.letter.toUpperCase() });
  const isKnownWrong = spelling.wrong.includes(word.value);
  return isKnownWrong ? t('spelling.wrong', { word: word.value.toUpperCase() }) : null;
});
const canGoOn = computed(
  () => mayMove.value && (isDealt.value || (word.value.length > 1 && !fault.value)),
);

const advice = computed((): Advice => {
  if (fault.value) return { tone: 'bad', text: fault.value };
  if (blocked.value) return { tone: 'plain', text: blocked.value };
  if (spelling.help) {
    const letters = [...spelling.help.start.toUpperCase()].join(' ');
    return { tone: 'plain', text: t('spelling.starts', { letters }) };
  }
  return { tone: 'plain', text: t(game.active === seat ? 'spelling.build' : 'spelling.wait') };
});

async function submit(): Promise<void> {
  if (!canGoOn.value || isSending.value) return;
  isSending.value = true;
  const outcome = await move(
    isDealt.value
      ? { type: 'ready' }
      : { type: 'spell', word: word.value, cards: cardsOf(laying.value.tiles) },
  );
  isSending.value = false;
  if (!outcome.ok) notices.notify(say(outcome.why));
}

async function takeHelp(): Promise<void> {
  if (!hasMoreHelp.value || !(await table.attempt({ type: 'spelling-help', seat }))) return;
  // A word that has gone wrong would hide the letters that help has written in.
  const start = spelling.help?.start ?? '';
  if (!start.startsWith(word.value.slice(0, start.length))) word.value = '';
}

function drop(card: Card, where: Drop): void {
  if (where.zone !== 'pile') drafting.drop(card, where);
}

useShortcut('5', takeHelp);
</script>

<template>
  <ComposerLayout :advice="advice" :drafting="drafting">
    <template #tray>
      <SpellingClue :clue="spelling.clue" />
      <WordTray v-model="word" @submit="submit" @undo="draft.undo">
        <SpellingCards
          :tiles="laying.tiles"
          :length="spelling.clue.length"
          :start="spelling.help?.start ?? ''"
          @remove="drafting.remove"
          @drop="drop"
        />
      </WordTray>
    </template>

    <template #hand>
      <HandRack
        :cards="hand.cards.value"
        :used="cardsOf(laying.tiles)"
        @pick="drafting.pick"
        @move="hand.move"
        @drop="drop"
      />
      <WildLetter :drafting="drafting" />
    </template>

    <template #tools>
      <AppButton
        size="small"
        variant="quiet"
        :icon="Lightbulb"
        :aria-disabled="!hasMoreHelp"
        :data-meaning="spelling.help?.steps"
        aria-keyshortcuts="5"
        @click="takeHelp"
      >
        {{ t('spelling.help') }}
      </AppButton>
      <ConfirmDialog
        v-model:open="isWarning"
        :title="t('spelling.warning')"
        :description="t('spelling.warningWhy')"
        :confirm-label="t('spelling.leave')"
        danger
        @confirm="emit('leave')"
      />
    </template>

    <template #actions>
      <AppButton size="small" @click="isWarning = true">{{ t('spelling.other') }}</AppButton>
      <AppButton variant="primary" :aria-disabled="!canGoOn" @click="submit">
        {{ isDealt ? t('wordspiel.board.ready') : t('spelling.lay') }}
      </AppButton>
    </template>
  </ComposerLayout>
</template>

<style scoped>
/* On a phone held sideways, the hand gives way to the clue. */
@media (max-height: 33.99em) and (orientation: landscape) {
  .composer {
    --hand-height: min(100dvh - 17.75rem, 9rem);
  }
}
</style>
