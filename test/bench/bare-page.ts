// The least that a Vue page can do to show cards: the baseline for a press and for an animation.
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';

const VUE = createRequire(import.meta.url).resolve('vue/dist/vue.global.prod.js');

const PAGE = `<!doctype html>
  <meta name="viewport" content="width=device-width" />
  <style>
    body { background: darkgreen; }
    p { display: flex; flex-wrap: wrap; height: 8rem; }
    button { width: 4rem; height: 4rem; font-size: 2rem; touch-action: none; }
  </style>
  <main>
    <p aria-label="Cards in your word">
      <button v-for="card in word" :key="card">{{ hand[card] }}</button>
    </p>
    <p data-drop="hand">
      <button v-for="(letter, card) in hand" :disabled="word.includes(card)" @click="word.push(card)">
        {{ letter }}
      </button>
    </p>
  </main>`;

const APP = `
  const word = Vue.ref([]);
  addEventListener('keydown', ({ key }) => {
    const card = hand.findIndex((letter, at) => letter === key && !word.value.includes(at));
    if (key === 'Escape') word.value = [];
    else if (card >= 0) word.value.push(card);
  });
  Vue.createApp({ setup: () => ({ hand, word }) }).mount('main');`;

/** A tap or a key moves a card from the hand to the word, and Escape moves them all back. */
export async function showBarePage(page: Page, hand: string) {
  await page.setContent(PAGE);
  await page.addScriptTag({ path: VUE });
  await page.addScriptTag({ content: `const hand = ${JSON.stringify([...hand])}; ${APP}` });
}
