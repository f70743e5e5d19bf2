<script setup lang="ts">
import { message, t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useNavigation } from '@renderer/ui/navigation';
import RichText from '@renderer/ui/RichText.vue';
import BugReport from './BugReport.vue';
import { useNetworkCheck } from './network-check';

const navigation = useNavigation();
const check = useNetworkCheck();
</script>

<template>
  <AppDialog :title="t('help.title')" @update:open="navigation.close()">
    <section>
      <h3>{{ t('help.cannotJoin') }}</h3>
      <p><RichText :message="message('help.cannotJoinAdvice')" /></p>
    </section>
    <section>
      <h3>{{ t('help.phoneLocked') }}</h3>
      <p>{{ t('help.phoneLockedAdvice') }}</p>
    </section>
    <section>
      <h3>{{ t('help.other') }}</h3>
      <p>{{ t('help.otherAdvice') }}</p>
    </section>
    <BugReport :check="check" />
  </AppDialog>
</template>
