<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import {
  type Choices,
  type ColumnRole,
  type PreviewRow,
  ROLES_IN,
  type TablePreview,
} from '@shared/library/import';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import type { Choice } from '@renderer/ui/controls/choice';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { awaitsAnswer, holdsWholeNames, type TableKind, withRoleAt, withSoughtAt } from './columns';
import SkippedSummary from './SkippedSummary.vue';

const choices = defineModel<Choices>({ required: true });
const { preview, kind, isReading } = defineProps<{
  preview: TablePreview;
  kind: TableKind;
  /** The preview is not yet of the latest choices. */
  isReading: boolean;
}>();
defineSlots<{
  /** What was read from a row. */
  default(props: { gives: string[] }): unknown;
}>();
const frame = useTemplateRef('frame');

const hasText = (cell = ''): boolean => cell.trim() !== '';

const roles = computed(() => choices.value.columns ?? preview.layout.columns);
const rows = computed(() => preview.rows.filter(({ cells }) => cells.some(hasText)));
const columns = computed(() =>
  roles.value
    .map((role, at) => ({ role, at }))
    .filter(({ at }) => rows.value.some(({ cells }) => hasText(cells[at]))),
);
const sheetOptions = computed(() =>
  preview.sheets.map((name, value) => ({ value, label: name || String(value + 1) })),
);
const isAsking = computed(() => awaitsAnswer(preview, choices.value));
const unshownRows = computed(() => preview.rowCount - preview.rows.length);

/** The table cannot tell of what is past its end, or of what a row that was read has lost. */
const unshownSkips = computed(() =>
  preview.skipped.flatMap(({ reason, count, examples }) => {
    const greyed = rows.value.filter(({ skipped }) => skipped === reason);
    const others = examples.filter(({ line }) => !greyed.some(({ index }) => index + 1 === line));
    const left = count - Math.max(greyed.length, examples.length - others.length);
    return left > 0 ? [{ reason, count: left, examples: others }] : [];
  }),
);

/** A title is given the table's whole width, as it had in her file. */
function isTitle({ cells, skipped }: PreviewRow): boolean {
  return skipped === 'heading' && !cells.slice(1).some(hasText);
}

function choose(changes: Choices): void {
  choices.value = { ...choices.value, sheet: preview.layout.sheet, ...changes };
}

function optionsFor(column: number): Choice<ColumnRole>[] {
  return ROLES_IN[kind].map((value) => {
    const isWhole = value === 'surname' && holdsWholeNames(roles.value, column);
    return { value, label: t(isWhole ? 'preview.surnameFirst' : `preview.role.${value}`) };
  });
}

/** The button that was pressed goes with the question, so the focus needs a new home. */
async function answer(answered: ColumnRole[]): Promise<void> {
  choose({ columns: answered });
  await nextTick();
  frame.value?.focus();
}

function isTicked({ index, skipped }: PreviewRow): boolean {
  return (isReading ? choices.value.rows?.[index] : undefined) ?? !skipped;
}

function toggle(row: PreviewRow): void {
  choose({ rows: { ...choices.value.rows, [row.index]: !isTicked(row) } });
}
</script>

<!-- A teacher's file as it came, with what was made of each column and row. -->
<template>
  <div class="preview-table stack">
    <SelectField
      v-if="sheetOptions.length > 1"
      class="sheet"
      :model-value="choices.sheet ?? preview.layout.sheet"
      :label="t('preview.sheet')"
      :options="sheetOptions"
      @update:model-value="choices = { sheet: $event }"
    />
    <InlineNote v-if="isAsking" role="status">
      <div class="question cluster">
        <b v-if="sheetOptions.length > 1">{{ t('preview.askSheet') }}</b>
        <b>{{ t(`preview.ask.${kind}`) }}</b>
        <AppButton size="small" @click="answer(roles)">{{ t('preview.asShown') }}</AppButton>
      </div>
    </InlineNote>

    <div
      ref="frame"
      class="frame"
      tabindex="0"
      role="group"
      :aria-label="t('preview.table')"
      :aria-busy="isReading"
    >
      <table class="smaller">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{{ t('preview.row') }}</span>
            </th>
            <th v-for="{ role, at } in columns" :key="at" scope="col" class="role" :class="role">
              <SelectField
                :model-value="role"
                :label="t('preview.column', { number: at + 1 })"
                :options="optionsFor(at)"
                hide-label
                @update:model-value="choose({ columns: withRoleAt(roles, at, $event) })"
              />
              <AppButton
                v-if="isAsking && columns.length > 1"
                size="small"
                block
                @click="answer(withSoughtAt(roles, at, kind))"
              >
                {{ t('preview.thisOne') }}
              </AppButton>
            </th>
            <th scope="col" class="result">{{ t(`preview.result.${kind}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.index" :class="{ skipped: row.skipped }">
            <td class="tick">
              <label class="abreast soft">
                <input
                  type="checkbox"
                  :checked="isTicked(row)"
                  :aria-label="t('preview.readRow', { number: row.index + 1 })"
                  @change="toggle(row)"
                />
                {{ row.index + 1 }}
              </label>
            </td>
            <td v-if="isTitle(row)" :colspan="columns.length">
              <bdi class="cell">{{ row.cells[0] }}</bdi>
            </td>
            <template v-else>
              <td v-for="{ role, at } in columns" :key="at" :class="{ soft: role === 'ignore' }">
                <bdi class="cell">{{ row.cells[at] }}</bdi>
              </td>
            </template>
            <td class="result">
              <i v-if="row.skipped">{{ t(`importing.skip.${row.skipped}`) }}</i>
              <slot v-else :gives="row.gives" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="unshownRows > 0" class="soft smaller">
      {{ t('preview.moreRows', { count: unshownRows }) }}
    </p>
    <SkippedSummary v-if="unshownSkips.length > 0" :skipped="unshownSkips" />
  </div>
</template>

<style scoped>
.preview-table {
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.sheet {
  max-width: 20rem;
}

.question {
  align-items: center;
}

.frame {
  position: relative;
  max-height: max(16rem, 100vh - 24rem);
  overflow: auto;
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-md);
  scrollbar-width: thin;
  container-type: inline-size;
}

table {
  width: 100%;
  border-spacing: 0;
}

th,
td {
  padding: 0 var(--space-2);
  background: var(--paper-raised);
  text-align: start;
}

th {
  position: sticky;
  top: 0;
  z-index: 1;
  padding-block: var(--space-1);
  background: var(--paper);
}

td {
  border-top: 1px solid var(--line-soft);
}

.role {
  min-width: 10em;
  padding-inline: var(--space-1);
}

.role.ignore,
.role.word {
  min-width: 8.5em;
}

.role.sentence {
  min-width: 13em;
}

.role > button {
  margin-top: var(--space-1);
}

.tick {
  width: 0;
  padding: 0;
}

.tick label {
  gap: var(--space-2);
  min-height: var(--target);
  padding-inline: var(--space-2);
  white-space: nowrap;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.25rem;
  height: 1.25rem;
  accent-color: var(--text-accent);
}

.cell {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.result {
  width: 36%;
  min-width: 9em;
  border-left: 2px solid var(--line-soft);
  overflow-wrap: anywhere;
}

/* However many columns she has, what comes of them stays in sight. */
@container (min-width: 28rem) {
  .result {
    position: sticky;
    right: 0;
  }

  th.result {
    z-index: 2;
  }
}

.skipped td {
  background: linear-gradient(var(--fill-sunk), var(--fill-sunk)), var(--paper);
  color: var(--text-soft);
}
</style>
