import { defineAsyncComponent } from 'vue';

// Most phones never open these, and so never fetch them.
export const InviteDialog = defineAsyncComponent(() => import('./InviteDialog.vue'));
export const SeatsDialog = defineAsyncComponent(() => import('./SeatsDialog.vue'));
