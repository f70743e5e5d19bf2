import './kit/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';

// In a browser that is too old, public/browser-check.js has taken this away.
const root = document.getElementById('app');
if (root) createApp(App).use(createPinia()).mount(root);
