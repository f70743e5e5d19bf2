<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui';
import { ref, useTemplateRef } from 'vue';
import type { MenuItem } from './choice';
import { useLayer } from './layers';

/** More items than this do not fit down a phone on its side. */
const LONG_MENU = 6;

defineProps<{ items: MenuItem[] }>();

const trigger = useTemplateRef('trigger');
const open = ref(false);
useLayer(open);

/** The focus goes back first, so that a dialog which the item opens has somewhere to return it. */
function choose(item: MenuItem): void {
  trigger.value?.$el.focus();
  item.run();
}
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger ref="trigger" as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="app-menu floating-paper on-paper"
        :class="{ long: items.length > LONG_MENU }"
        align="end"
        :side-offset="6"
        :collision-padding="8"
      >
        <template v-for="(item, index) in items" :key="item.label">
          <DropdownMenuSeparator v-if="item.divided && index > 0" class="app-menu-rule" />
          <DropdownMenuItem
            class="app-menu-item"
            :class="{ danger: item.danger }"
            :disabled="item.disabled"
            @select="choose(item)"
          >
            <component :is="item.icon" v-if="item.icon" aria-hidden="true" />
            {{ item.label }}
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<!-- Not scoped: the content is moved to <body> inside a wrapper that takes the scope's mark. -->
<style>
.app-menu {
  min-width: 13rem;
  padding: var(--space-1);
}

.app-menu-item {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-height: var(--target);
  padding: 0 var(--space-4) 0 var(--space-3);
  border-radius: var(--radius-sm);
  outline-offset: -3px;
  overflow-wrap: anywhere;
  cursor: pointer;
}

.app-menu-item[data-highlighted] {
  background: var(--fill-chosen);
}

.app-menu-item.danger {
  color: var(--text-bad);
}

.app-menu-item[data-disabled] {
  opacity: 0.5;
  cursor: not-allowed;
}

.app-menu-rule {
  height: 1px;
  margin: var(--space-1) var(--space-2);
  background: var(--line-soft);
}

@media (max-height: 30rem) and (min-width: 34rem) {
  :root:not([data-crowded]) .app-menu.long {
    display: grid;
    grid-template-columns: 1fr 1fr;
    max-width: 32rem;
  }

  .long .app-menu-rule {
    display: none;
  }
}
</style>
