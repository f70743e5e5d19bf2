<script setup lang="ts">
import { computed } from 'vue';
import { explainShortage, lettersOf } from '@shared/games/cards';
import { say, t } from '@shared/i18n';
import type { PupilDictation } from '@shared/classroom/dictation';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useRoom } from '@renderer/connection/room';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import DraftCards from '@renderer/table/hand/DraftCards.vue';
import HandRack from '@renderer/table/hand/HandRack.vue';
import { useDrafting } from '@renderer/table/hand/use-drafting';
import WordTray from '@renderer/table/hand/WordTray.vue';
import RaiseHand from '@renderer/table/RaiseHand.vue';
import type { Advice } from '@renderer/table/use-play-word';

const { dictation } = defineProps<{ dictation: PupilDictation }>();
const room = useRoom();
const preferences = usePreferences();

const drafting = useDrafting(
  () => `dictation/${dictation.id}/${dictation.number}`,
  () => ({ word: [], hand: dictation.cards }),
);
const { hand, draft, word, tiles, used } = drafting;

// They sent it from another tab or device.
if (dictation.answer && !draft.canUndo.value) word.value = dictation.answer;

const shortage = computed(() =>
  explainShortage(word.value, word.value, lettersOf(dictation.cards)),
);
const canSend = computed(
  () => word.value !== '' && word.value !== dictation.answer && !shortage.value,
);

// No dictionary is asked here, because it would tell a right spelling from a wrong one.
const advice = computed((): Advice => {
  if (shortage.value) return { tone: 'bad', text: say(shortage.value) };
  if (word.value === '') return { tone: 'plain', text: t('dictation.build') };
  if (word.value === dictation.answer) return { tone: 'good', text: t('dictation.changeable') };
  if (dictation.answer) return { tone: 'unsure', text: t('dictation.changed') };
  return { tone: 'plain', text: t('dictation.ready') };
});

function send(): void {
  if (!canSend.value) return;
  void room.attempt({ type: 'answer', number: dictation.number, word: word.value });
}
</script>

<template>
  <ComposerLayout :advice="advice" :drafting="drafting">
    <template #tray>
      <WordTray v-model="word" @submit="send" @undo="draft.undo">
        <DraftCards
          class="answer"
          :tiles="tiles"
          :gap="draft.current.value.gap"
          :lowercase="!preferences.capitals"
          @remove="drafting.remove"
          @move="drafting.put"
        />
      </WordTray>
    </template>
    <template #hand>
      <HandRack
        :cards="hand.cards.value"
        :used="used"
        :lowercase="!preferences.capitals"
        @pick="drafting.toggle"
        @move="hand.move"
        @drop="drafting.drop"
      />
    </template>
    <template #tools><RaiseHand compact /></template>
    <template #actions>
      <AppButton variant="primary" :aria-disabled="!canSend" @click="send">
        {{ t(word === dictation.answer ? 'dictation.sent' : 'dictation.send') }}
      </AppButton>
    </template>
  </ComposerLayout>
</template>

<style scoped>
.word-tray > .answer {
  --widest-card: 4rem;
  position: absolute;
  inset: 0 var(--space-1);
}
</style>
