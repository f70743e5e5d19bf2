import { useElementSize, useEventListener, useMediaQuery } from '@vueuse/core';
import { type ComputedRef, onScopeDispose, reactive, ref, watch, watchEffect } from 'vue';

// Larger text makes the whole page larger, as far as the screen has room: see styles/text-size.css.
// A media query's em takes no notice of that, so each query is rewritten to the page's real em.

type Scene = 'page' | 'table' | 'real-cards' | 'tv';

/** Text that outgrows the rem by more than this needs the `data-crowded` arrangements. */
const CROWDED = 1.05;

/** The root's font size ÷ the browser's own, while the text is enlarged. */
const zoom = ref(1);
/** The text's size ÷ the browser's own, while it is enlarged. */
const growth = ref(1);
/** What is on show that a large screen enlarges. */
const scenes = reactive<Scene[]>([]);
const asWritten = new WeakMap<MediaList, string>();

function zoomedQuery(query: string, factor: number): string {
  return query.replace(/([\d.]+)r?em\b/g, (_length, ems) => `${Number(ems) * factor}em`);
}

function zoomRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (!(rule instanceof CSSMediaRule)) continue;
    const { media } = rule;
    const query = asWritten.get(media) ?? media.mediaText;
    asWritten.set(media, query);
    if (query.includes('em')) media.mediaText = zoomedQuery(query, zoom.value);
    zoomRules(rule.cssRules);
  }
}

function zoomStyleSheets(): void {
  for (const sheet of document.styleSheets) {
    // An extension's sheet may not be read.
    if (!sheet.href || sheet.href.startsWith(location.origin)) zoomRules(sheet.cssRules);
  }
}

/** A media query that, like those in the style sheets, allows for the text size. */
export function useRoomQuery(query: string): ComputedRef<boolean> {
  return useMediaQuery(() => zoomedQuery(query, zoom.value));
}

/** A width that suits the usual text, in pixels, grown to suit the text as it is. */
export function forTextSize(pixels: number): number {
  return pixels * growth.value;
}

/** Tells the root's styles what is on show. With `:root:has()`, every tap would restyle the root. */
export function useScene(scene: Scene): void {
  scenes.push(scene);
  onScopeDispose(() => scenes.splice(scenes.indexOf(scene), 1));
}

/** Shows the page with its text at this percentage of the usual size. */
export function useTextSize(percent: () => number): void {
  const root = document.documentElement;
  const ruler = document.body.appendChild(document.createElement('div'));
  ruler.className = 'rem-ruler';
  const browserSize = parseFloat(getComputedStyle(ruler).fontSize);
  const { width: rem, height: textUnit } = useElementSize(ruler);
  root.style.setProperty('--browser-text', `${browserSize}px`);

  watchEffect(() => {
    const enlarged = percent() > 100;
    root.toggleAttribute('data-large-text', enlarged);
    root.toggleAttribute('data-crowded', enlarged && textUnit.value > rem.value * CROWDED);
    root.style.setProperty('--text-scale', String(percent() / 100));
    zoom.value = enlarged ? Math.max(1, rem.value / browserSize) : 1;
    growth.value = enlarged ? Math.max(1, textUnit.value / browserSize) : 1;
  });
  watch(zoom, zoomStyleSheets);
  watchEffect(() => (root.dataset.scenes = scenes.join(' ')));

  // A screen that is loaded later brings a style sheet of its own.
  useEventListener(document.head, 'load', () => zoom.value > 1 && zoomStyleSheets(), {
    capture: true,
  });
}
