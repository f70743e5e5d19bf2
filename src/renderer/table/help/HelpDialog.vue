<script setup lang="ts">
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useNavigation } from '@renderer/kit/navigation';
import BugReport from './BugReport.vue';
import { useNetworkCheck } from './network-check';

const navigation = useNavigation();
const check = useNetworkCheck();
</script>

<template>
  <AppDialog title="Help" @update:open="navigation.close()">
    <section>
      <h3>Somebody can’t join</h3>
      <p>The host can press <strong>Can’t connect?</strong> under the QR code to find out why.</p>
    </section>
    <section>
      <h3>A phone has locked itself</h3>
      <p>Its seat is kept. Wake it, and it comes straight back.</p>
    </section>
    <section>
      <h3>Something else is wrong</h3>
      <p>Say what you did and what happened, and paste in these details.</p>
    </section>
    <BugReport :check="check" />
  </AppDialog>
</template>
