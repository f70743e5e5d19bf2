<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue';
import { useTable } from './stores/table';

const [loadTable] = Object.values(import.meta.glob<Component>('./table/TableScreen.vue'));
const TableScreen = loadTable && defineAsyncComponent(loadTable);
const table = useTable();
</script>

<template>
  <TableScreen v-if="table.view?.table.match" />
  <h1 v-else>Wordtable</h1>
</template>
