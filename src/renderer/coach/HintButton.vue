<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { onKeyStroke, useMediaQuery } from '@vueuse/core';
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { counted } from '@shared/text';
import AppButton from '../components/AppButton.vue';
import { useNotices } from '../stores/notices';
import { useTable } from '../stores/table';
import { useMatch } from '../table/use-match';
import { useShortcut } from '../table/use-shortcut';
import CardRow from './CardRow.vue';
import { termsFor } from './game-terms';
import { wordingOf } from './hint-wording';

const emit = defineEmits<{ use: [word: string] }>();

const table = useTable();
const notices = useNotices();
const { seat, awaited } = useMatch();
const button = useTemplateRef<{ $el: HTMLElement }>('button');

/** The note lies beside all of the player's cards and controls, so that it hides none of them. */
const composer = computed(() => button.value?.$el.closest('.composer') ?? button.value?.$el);
const isSideways = useMediaQuery('(max-height: 33.99em) and (orientation: landscape)');

const rules = computed(() => table.view?.table.rules);
const allowed = computed(() => rules.value !== undefined && rules.value.hints !== 'off');
const hint = computed(() => table.view?.you.hint ?? null);
const hintsLeft = computed(() => table.view?.you.hintsLeft ?? null);
const wording = computed(() => hint.value && wordingOf(hint.value));
const available = computed(() => awaited.value && (hint.value !== null || hintsLeft.value !== 0));

const open = ref(false);
watch(hint, (now) => (open.value &&= now !== null));

function show(): void {
  open.value = wording.value !== null;
  if (wording.value) notices.announce(wording.value.spoken);
}

async function takeStep(): Promise<void> {
  const taken = hint.value;
  if (taken?.step === 'word') emit('use', taken.word);
  if (taken?.step === 'word' || taken?.step === 'none') open.value = false;
  else if (seat.value !== null && (await table.attempt({ type: 'hint', seat: seat.value }))) show();
}

/** A hint that was put away comes back as it was. One that is on show goes a step further. */
function press(): void {
  if (!allowed.value) return;
  if (hint.value && !open.value) show();
  else void takeStep();
}

function stayOpenWhileComposing(event: Event): void {
  if (composer.value?.contains(event.target as Node)) event.preventDefault();
}

useShortcut('5', press);
// The note would close itself on Escape, but not once a table shortcut has answered that key.
onKeyStroke('Escape', () => (open.value = false));
</script>

<template>
  <PopoverRoot v-if="allowed" v-model:open="open">
    <PopoverAnchor as-child :reference="composer">
      <AppButton
        ref="button"
        size="small"
        variant="quiet"
        :icon="Lightbulb"
        :aria-disabled="!available"
        :aria-expanded="open"
        :aria-label="hintsLeft === null ? undefined : `Hint (${hintsLeft}) left`"
        aria-keyshortcuts="5"
        @click="press"
      >
        {{ hintsLeft === null ? 'Hint' : `Hint (${hintsLeft})` }}
      </AppButton>
    </PopoverAnchor>
    <PopoverPortal>
      <!-- The focus stays on the table, so that the word can be typed with the hint in sight. -->
      <PopoverContent
        class="hint-note floating-paper on-paper"
        aria-label="Your hint"
        :side="isSideways ? 'left' : 'top'"
        align="end"
        :side-offset="6"
        :collision-padding="8"
        @mousedown.prevent
        @open-auto-focus.prevent
        @close-auto-focus.prevent
        @focus-outside.prevent
        @pointer-down-outside="stayOpenWhileComposing"
      >
        <template v-if="wording && rules">
          <p>{{ wording.text }}</p>
          <CardRow
            v-if="wording.letters"
            :letters="wording.letters"
            :hidden="wording.hidden"
            :face="termsFor(rules).face"
          />
          <AppButton size="small" variant="primary" @click="takeStep">{{ wording.next }}</AppButton>
          <p v-if="hintsLeft !== null" class="soft left">
            {{ counted(hintsLeft, 'more hint') }} in this game
          </p>
        </template>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<!-- Not scoped: the note is moved to <body> inside a wrapper that takes the scope's mark. -->
<style>
.hint-note {
  --largest-card: 2rem;
  display: grid;
  gap: var(--space-2);
  width: 16rem;
  padding: var(--space-3) var(--space-4);
  text-align: center;
}

.hint-note .card-row {
  justify-content: center;
}

.hint-note .left {
  font-size: var(--text-sm);
}
</style>
