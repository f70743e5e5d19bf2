<script setup lang="ts">
import { computed } from 'vue';
import { toRefs } from '@vueuse/core';
import { GAMES, type HouseRules } from '@shared/games';
import { LIMITED_HINTS } from '@shared/games/house-rules';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import type { WordListSummary } from '@shared/languages/words';
import { gameUi } from '@renderer/games';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ClockField from './ClockField.vue';
import DictionaryEditor from './DictionaryEditor.vue';

const unlistedChoices = computed((): Choice<HouseRules['unlistedWords']>[] => [
  { value: 'challenge', label: t('lobby.unlisted.challenge') },
  { value: 'refuse', label: t('lobby.unlisted.refuse') },
]);
const hintChoices = computed((): Choice<HouseRules['hints']>[] => [
  { value: 'off', label: t('lobby.hints.off') },
  { value: 'limited', label: t('lobby.hints.limited', { count: LIMITED_HINTS }) },
  { value: 'free', label: t('lobby.hints.free') },
]);

const rules = defineModel<HouseRules>({ required: true });
defineProps<{ wordLists: WordListSummary[] }>();
const { turnSeconds, unlistedWords, hints, dictionary, options } = toRefs(rules);
const ui = computed(() => gameUi(rules.value.game));
</script>

<!-- Every house rule. The slot stands beside the heading about words; `game`, among the game's rules. -->
<template>
  <div class="columns">
    <div class="stack">
      <component :is="ui.OptionsEditor" v-model="options" />
    </div>
    <div class="stack">
      <ClockField v-model="turnSeconds" :named="[{ value: 'off', label: t('lobby.noClock') }]" />
      <ChoiceGroup v-model="hints" :label="t('lobby.hints')" :options="hintChoices" />
    </div>
  </div>
  <details>
    <summary>{{ t('lobby.moreRules') }}</summary>
    <div class="columns">
      <section class="stack">
        <h3 class="heading">{{ GAMES[rules.game].title }}</h3>
        <component
          :is="ui.MoreOptionsEditor"
          v-if="ui.MoreOptionsEditor"
          v-model="options"
          :language="languageOf(rules)"
        />
        <slot name="game" />
      </section>
      <section class="stack">
        <div class="heading">
          <h3>{{ t('lobby.words') }}</h3>
          <slot />
        </div>
        <ChoiceGroup
          v-model="unlistedWords"
          :label="t('lobby.unlisted')"
          :options="unlistedChoices"
        />
        <DictionaryEditor v-model="dictionary" :word-lists="wordLists" />
      </section>
    </div>
  </details>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-5) var(--space-7);
  align-items: start;
}

.heading :slotted(button) {
  margin: calc(-1 * var(--space-3)) 0;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--line-soft);
}
</style>
