<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import { t } from '@shared/i18n';
import {
  belongsToInputMethod,
  editsWord,
  focusWord,
  isAccent,
  isApostrophe,
  isForTable,
  isUndo,
  offerWordFocus,
  typedLetters,
  waitingTilde,
} from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { useKeySurface } from '@renderer/table/use-shortcut';

// The slot shows the word as cards. Behind it lies a real text field, because only a field gets
// dead keys and input methods right, and a screen reader can read it back.
const word = defineModel<string>({ required: true });
const { picking, needsNoWord, takesApostrophes } = defineProps<{
  /** The player is choosing one card, so Enter picks it and Escape emits `cancel`. */
  picking?: boolean;
  /** `submit` means something without a word, such as Ready. */
  needsNoWord?: boolean;
  takesApostrophes?: boolean;
}>();
const emit = defineEmits<{ submit: []; undo: []; cancel: []; step: [direction: 1 | -1] }>();

const surface = useKeySurface();
const tray = useTemplateRef<HTMLElement>('tray');
const field = useTemplateRef<HTMLInputElement>('field');
/** What a dead key or an input method has not finished with yet. */
const composing = ref<string | null>(null);
const tilde = ref('');

function showWord(): void {
  const input = field.value;
  if (!input || composing.value !== null) return;
  tilde.value = '';
  if (input.value !== word.value) input.value = word.value;
}

function takeTyping(): void {
  if (!field.value || composing.value !== null) return;
  const letters = typedLetters(field.value.value, wordLanguage(), takesApostrophes);
  tilde.value = waitingTilde(field.value.value, wordLanguage());
  if (field.value.value !== letters + tilde.value) field.value.value = letters + tilde.value;
  if (letters !== word.value) word.value = letters;
}

function endComposition(): void {
  composing.value = null;
  takeTyping();
}

/** Enter presses an ordinary button. On a card it submits, once there is something to submit. */
function submits({ key, target, repeat }: KeyboardEvent): boolean {
  if (key !== 'Enter' || repeat || picking) return false;
  const control = (target as Element).closest('button, a, summary');
  return !control || (control.matches('[data-slot]') && (needsNoWord || word.value !== ''));
}

useEventListener('keydown', (event) => {
  // macOS gives a dead key an input method's code, before any composition has begun.
  if (surface.isCovered() || (belongsToInputMethod(event) && !isAccent(event))) return;
  // The key goes on to the field that has just been given the focus.
  const isWriting = editsWord(event) || (takesApostrophes && isApostrophe(event, wordLanguage()));
  if (isForTable(event, surface.element()) && isWriting) return focusWord(tray.value);

  if (isUndo(event, surface.element())) emit('undo');
  else if (!isForTable(event, surface.element())) return;
  else if (submits(event)) emit('submit');
  else if (event.key === 'Escape' && picking) emit('cancel');
  else if (event.key === 'Escape' && word.value) word.value = '';
  else if (event.key === 'ArrowUp') emit('step', 1);
  else if (event.key === 'ArrowDown') emit('step', -1);
  else return;
  event.preventDefault();
});

watch(word, showWord, { flush: 'post' });
onMounted(() => {
  showWord();
  if (document.activeElement === document.body) offerWordFocus(tray.value);
});
</script>

<template>
  <div ref="tray" class="word-tray" data-drop="word" @mousedown.prevent="offerWordFocus(tray)">
    <!-- The caret is out of sight, so it stays at the end. -->
    <input
      ref="field"
      data-word
      :aria-label="t('playing.yourWord')"
      :lang="wordLanguage().tag"
      inputmode="none"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
      @input="takeTyping"
      @compositionstart="composing = ''"
      @compositionupdate="composing = $event.data"
      @compositionend="endComposition"
      @keydown.left.home="belongsToInputMethod($event) || $event.preventDefault()"
    />
    <slot />
    <span v-if="composing || tilde" class="composing" aria-hidden="true">{{
      composing || tilde
    }}</span>
  </div>
</template>

<style scoped>
.word-tray {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  height: var(--tray-height, 4.5rem);
  border-radius: var(--radius-md);
  /* Not a size container, whose cards would be styled again during each layout. */
  contain: size layout;
}

.word-tray[data-over] {
  background: var(--fill-hover);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  /* Even unseen, a blinking caret draws two frames a second. */
  caret-color: transparent;
  caret-animation: manual;
  pointer-events: none;
}

.composing {
  font-size: var(--text-xl);
  text-decoration: underline;
  white-space: nowrap;
}
</style>
