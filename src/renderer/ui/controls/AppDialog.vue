<script setup lang="ts">
import { X } from '@lucide/vue';
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import { computed, useId } from 'vue';
import { t } from '@shared/i18n';
import AppButton from './AppButton.vue';
import IconButton from './IconButton.vue';
import { useLayer } from './layers';

const open = defineModel<boolean>('open', { default: true });
const { size = 'medium' } = defineProps<{
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large';
  /** Adds Cancel, and this button for the form that takes the slot's `formId`. */
  submit?: string;
}>();
const formId = useId();

/** A field gives up what was typed in it when it is left, which Esc and Back alone would not do. */
const shown = computed({
  get: () => open.value,
  set(wanted) {
    document.querySelector<HTMLElement>('.app-dialog input:focus')?.blur();
    open.value = wanted;
  },
});
useLayer(shown);

/** Focus starts on the field or button marked `autofocus`, or else on the dialog itself. */
function focusFirst(event: Event): void {
  const dialog = event.target as HTMLElement;
  event.preventDefault();
  (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog).focus();
}
</script>

<template>
  <DialogRoot v-model:open="shown">
    <DialogPortal>
      <DialogOverlay class="scrim">
        <DialogContent
          class="app-dialog on-paper"
          :class="size"
          v-bind="description ? {} : { 'aria-describedby': undefined }"
          @open-auto-focus="focusFirst"
        >
          <div class="head abreast">
            <DialogTitle class="title">{{ title }}</DialogTitle>
            <DialogClose as-child><IconButton :icon="X" :label="t('close')" /></DialogClose>
          </div>
          <!-- Focusable, so that a long text with no controls in it scrolls by keyboard. -->
          <div class="body stack" tabindex="0">
            <DialogDescription v-if="description" class="soft">{{ description }}</DialogDescription>
            <slot :form-id="formId" />
          </div>
          <div v-if="$slots.actions" class="actions cluster"><slot name="actions" /></div>
          <div v-else-if="submit" class="actions cluster">
            <AppButton @click="shown = false">{{ t('cancel') }}</AppButton>
            <AppButton variant="primary" type="submit" :form="formId">{{ submit }}</AppButton>
          </div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.scrim {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  display: flex;
  align-items: center;
  justify-content: center;
  padding: clamp(var(--space-2), 3vmin, var(--space-6));
  background: var(--scrim);
}

.scrim[data-state='open'] {
  animation: fade-in var(--motion-fast);
}

.app-dialog {
  --inset: clamp(var(--space-4), 4vmin, var(--space-5));
  display: flex;
  flex-direction: column;
  width: min(100%, 34rem);
  max-height: 100%;
  border-radius: var(--radius-lg);
  background: var(--paper);
  box-shadow: var(--shadow-floating);
}

.app-dialog[data-state='open'] {
  animation: rise-in var(--motion-medium) var(--ease);
}

.app-dialog.small {
  width: min(100%, 26rem);
}

.app-dialog.large {
  width: min(100%, 56rem);
}

/* Close moves above the title before a word of that is broken. */
.head {
  flex-wrap: wrap-reverse;
  row-gap: 0;
  justify-content: flex-end;
  padding: calc(var(--inset) / 2) calc(var(--inset) / 2) 0 var(--inset);
}

.title {
  flex: 1;
  max-width: 100%;
  font-size: clamp(var(--text-lg), 5vmin, var(--text-xl));
  overflow-wrap: break-word;
}

.body {
  position: relative;
  grid-auto-rows: max-content;
  gap: var(--space-4);
  padding: var(--space-2) var(--inset) var(--inset);
  overflow-y: auto;
  border-radius: var(--radius-lg);
  outline-offset: -3px;
  overscroll-behavior: contain;
}

.actions {
  justify-content: flex-end;
  padding: var(--space-3) var(--inset);
  border-top: 1px solid var(--line-soft);
}
</style>
