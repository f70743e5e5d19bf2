<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import { useLayer } from './layers';

const open = defineModel<boolean>('open', { default: false });
defineProps<{ side?: 'top' | 'right' | 'bottom' | 'left' }>();
useLayer(open);
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="app-popover floating-paper on-paper"
        :side="side"
        :side-offset="6"
        :collision-padding="8"
      >
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<!-- Not scoped: the content is moved to <body> inside a wrapper that takes the scope's mark. -->
<style>
.app-popover {
  padding: var(--space-3) var(--space-4);
}
</style>
