<script setup lang="ts">
import { ChevronDown, Globe } from '@lucide/vue';
import { isLocale, LOCALE_IDS, LOCALES } from '@shared/i18n/locales';
import { t } from '@shared/i18n';
import { changeLocale, locale } from './locale';
import { useNotices } from './notices';

const { notify } = useNotices();

async function choose(event: Event): Promise<void> {
  const select = event.target as HTMLSelectElement;
  const chosen = select.value;
  if (!isLocale(chosen) || (await changeLocale(chosen))) return;
  select.value = locale.value;
  notify(t('locale.notFetched', { name: LOCALES[chosen].name }));
}
</script>

<!-- A globe, and each language under its own name, for somebody who cannot read the page yet. -->
<template>
  <div class="locale-picker">
    <Globe aria-hidden="true" />
    <span class="locale-name" aria-hidden="true">{{ LOCALES[locale].name }}</span>
    <ChevronDown class="locale-name" aria-hidden="true" />
    <select :value="locale" :aria-label="t('locale.choose')" @change="choose">
      <option v-for="id in LOCALE_IDS" :key="id" :value="id" :lang="id">
        {{ LOCALES[id].name }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.locale-picker {
  position: relative;
  display: flex;
  flex: none;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 var(--space-2);
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
  font-weight: 700;
}

.locale-picker:has(:focus-visible) {
  outline: 3px solid var(--focus);
}

/* The device's own list opens, from a control that lies unseen over ours. */
select {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  background: Canvas;
  color: CanvasText;
  font-size: max(1em, 16px);
  opacity: 0;
  appearance: none;
  cursor: pointer;
}
</style>
