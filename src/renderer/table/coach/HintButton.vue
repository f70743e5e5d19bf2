<script setup lang="ts">
import { Lightbulb, X } from '@lucide/vue';
import { onKeyStroke } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { rulesWith } from '@shared/games/handicaps';
import { t } from '@shared/i18n';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { useTable } from '@renderer/connection/table';
import { useGameUi } from '@renderer/table/game-ui';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';
import { wordingOf } from './hint-wording';

const emit = defineEmits<{ use: [word: string] }>();

const table = useTable();
const ui = useGameUi();
const notices = useNotices();
const { seat, awaited } = useMatch();

const rules = computed(() =>
  table.view ? rulesWith(table.view.table.rules, table.handicap) : undefined,
);
const allowed = computed(() => rules.value !== undefined && rules.value.hints !== 'off');
const hint = computed(() => table.view?.you.hint ?? null);
const hintsLeft = computed(() => table.view?.you.hintsLeft ?? null);
const wording = computed(() => hint.value && wordingOf(hint.value));
const available = computed(() => awaited.value && (hint.value !== null || hintsLeft.value !== 0));

const open = ref(false);
watch(hint, (now) => (open.value &&= now !== null));

function show(): void {
  open.value = wording.value !== null;
  if (wording.value) notices.announce(wording.value.spoken ?? wording.value.text);
}

async function takeStep(): Promise<void> {
  const taken = hint.value;
  if (taken?.step === 'word') emit('use', taken.word);
  if (taken && taken.step !== 'exists' && taken.step !== 'start') open.value = false;
  else if (seat.value !== null && (await table.attempt({ type: 'hint', seat: seat.value }))) show();
}

/** A hint that was put away comes back as it was. One that is on show goes a step further. */
function press(): void {
  if (!allowed.value) return;
  if (hint.value && !open.value) show();
  else void takeStep();
}

useShortcut('5', press);
onKeyStroke('Escape', () => (open.value = false));
</script>

<template>
  <AppButton
    v-if="allowed"
    size="small"
    variant="quiet"
    :icon="Lightbulb"
    :aria-disabled="!available"
    :aria-expanded="open"
    :aria-label="hintsLeft === null ? undefined : t('hintNote.buttonSpoken', { count: hintsLeft })"
    aria-keyshortcuts="5"
    @click="press"
  >
    {{
      hintsLeft === null ? t('hintNote.button') : t('hintNote.buttonCounted', { count: hintsLeft })
    }}
  </AppButton>
  <Teleport defer to="#table-hint">
    <!-- The focus stays where it is, so that the word can be typed with the hint in sight. -->
    <section
      v-if="open && wording && rules"
      class="hint-note on-paper cluster raised"
      :aria-label="t('hintNote.label')"
      @mousedown.prevent
    >
      <div class="clue">
        <p>
          {{ wording.text }}
          <span v-if="hintsLeft !== null && !wording.letters" class="soft">
            {{ t('hintNote.left', { count: hintsLeft }) }}
          </span>
        </p>
        <CardRow
          v-if="wording.letters"
          :letters="wording.letters"
          :hidden="wording.hidden ?? 0"
          :face="{ ...ui.terms(rules).face, values: undefined }"
        />
      </div>
      <AppButton class="next" size="small" variant="primary" @click="takeStep">
        {{ wording.next }}
      </AppButton>
      <IconButton :icon="X" :label="t('hintNote.putAway')" @click="open = false" />
    </section>
  </Teleport>
</template>

<style scoped>
.hint-note {
  --largest-card: 1.5rem;
  gap: var(--space-1) 0;
  align-items: center;
  justify-content: flex-end;
  width: min(100%, 36rem);
  padding: var(--space-1) 0 var(--space-1) var(--space-2);
  border-radius: var(--radius-md);
  font-size: clamp(0.8125 * var(--text-unit), 2vmin, var(--text-md));
  line-height: 1.2;
  animation: fade-in var(--motion-medium);
}

.clue {
  display: grid;
  flex: 1 1 calc(8.5 * var(--text-unit));
  gap: 2px;
  padding-right: var(--space-2);
}

@media (max-width: 35.99em) and (orientation: portrait) {
  .hint-note .next {
    width: calc(5 * var(--text-unit));
    padding-inline: var(--space-1);
    font-size: calc(0.8125 * var(--text-unit));
  }
}
</style>
