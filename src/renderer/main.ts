import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';

import.meta.glob('./styles/*.css', { eager: true });

createApp(App).use(createPinia()).mount('#app');
