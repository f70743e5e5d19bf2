import './ui/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { startLocale } from './ui/locale';
import { loadTypedNames } from './ui/typed-names';
import { desktop } from './connection/desktop';

// In a browser that is too old, public/browser-check.js has taken this away.
const root = document.getElementById('app');
if (root) {
  // The app's fonts are on its own disk. Asked for now, they spare it laying out the page twice.
  if (desktop) document.fonts.forEach((font) => void font.load().catch(() => undefined));
  // While the host is being reached, the app fetches Home. A phone fetches the file that holds the
  // dialogs, which a lobby and a class both need.
  void Promise.allSettled([
    desktop ? import('./features/home/HomeScreen.vue') : import('./ui/controls/ConfirmDialog.vue'),
  ]);
  void Promise.all([
    startLocale(desktop ? 'whole' : 'guest'),
    desktop && loadTypedNames(desktop),
  ]).then(() => createApp(App).use(createPinia()).mount(root));
}
