import {
  type AsyncComponentLoader,
  type Component,
  computed,
  type ComputedRef,
  defineAsyncComponent,
  shallowRef,
} from 'vue';
import {
  cataloguePath,
  chooseLocale,
  type Bundle,
  isLocale,
  type Locale,
  regionalTag,
} from '@shared/i18n/locales';
import { type Catalogue, catalogueOf, type Patterns, readFrom } from '@shared/i18n';
import { readStored, writeStored } from './storage';

const RETRY_MS = 2000;

/** public/browser-check.js has asked for this already. Its response is undefined if that failed. */
interface EarlyFetch {
  url: string;
  response: Promise<Response | undefined>;
}

let early = (globalThis as { earlyCatalogue?: EarlyFetch }).earlyCatalogue;

const shown = shallowRef<Catalogue>(catalogueOf('en', 'en', {}));
/** The last that was asked for. A slower answer to an earlier request is dropped. */
let wanted: { locale: Locale; bundle: Bundle } = { locale: 'en', bundle: 'guest' };
let widening: Promise<void> | undefined;

/** What this device reads. */
export const locale: ComputedRef<Locale> = computed(() => shown.value.locale);

function chosenLocale(): Locale | undefined {
  const stored = readStored<string>('device', 'locale');
  return isLocale(stored) ? stored : undefined;
}

async function fetchPatterns(url: string): Promise<Patterns | null> {
  const asked = early?.url === url ? early.response : fetch(url);
  early = undefined;
  try {
    const response = await asked;
    return response?.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

function show(id: Locale, patterns: Patterns): void {
  const catalogue = catalogueOf(id, regionalTag(id, navigator.languages), patterns);
  shown.value = {
    ...catalogue,
    patternOf(code) {
      const pattern = catalogue.patternOf(code);
      if (pattern === undefined) void loadWholeCatalogue();
      return pattern;
    },
  };
  document.documentElement.lang = id;
}

/** False if it could not be fetched. */
async function load(change: Partial<typeof wanted>): Promise<boolean> {
  const request = (wanted = { ...wanted, ...change });
  const patterns = await fetchPatterns(`/${cataloguePath(request.locale, request.bundle)}`);
  if (patterns && request === wanted) show(request.locale, patterns);
  return patterns !== null;
}

async function loadAtLast(change: Partial<typeof wanted>, onFailure?: () => void): Promise<void> {
  let loaded = await load(change);
  while (!loaded) {
    onFailure?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    loaded = await load({});
  }
}

/** Adds the desktop's and the teacher's sentences. Whatever lacked one is drawn again. */
export function loadWholeCatalogue(): Promise<void> {
  if (wanted.bundle !== 'whole') widening = loadAtLast({ bundle: 'whole' });
  return widening ?? Promise.resolve();
}

/** For a screen whose sentences a phone does not fetch at first. */
export function withWholeCatalogue(load: AsyncComponentLoader): Component {
  return defineAsyncComponent(async () => (await Promise.all([load(), loadWholeCatalogue()]))[0]);
}

/** Changes what this device reads, now and next time. False, with nothing changed, if it cannot. */
export async function changeLocale(id: Locale): Promise<boolean> {
  const loaded = await load({ locale: id });
  if (wanted.locale !== id) return true;
  if (loaded) writeStored('device', 'locale', id);
  else void loadAtLast({ locale: locale.value });
  return loaded;
}

/** Ends once there are sentences to show. Until then, the plain page says why there are none. */
export async function startLocale(bundle: Bundle): Promise<void> {
  const plainPages = document.querySelector('.plain-pages');
  readFrom(() => shown.value);
  const preferred = chosenLocale() ?? chooseLocale(navigator.languages);
  await loadAtLast({ locale: preferred, bundle }, () =>
    plainPages?.querySelector('[role="status"]')?.removeAttribute('hidden'),
  );
  plainPages?.remove();

  // The table view's window follows the main one, as does another tab.
  addEventListener('storage', () => {
    // There is none for a moment while `typed-names.ts` has the storage written anew.
    const chosen = chosenLocale();
    if (chosen && chosen !== wanted.locale) void changeLocale(chosen);
  });
}
