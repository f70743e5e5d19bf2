import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';
import { cataloguePath, type Bundle, type Locale, LOCALE_IDS } from '../../src/shared/i18n/locales';
import type { Patterns } from '../../src/shared/i18n';
import type * as Bundles from '../messages/bundles';
import { plainPages } from '../messages/plain-pages';

const ENGLISH_INDEX = /shared[\\/](i18n|games[\\/][^\\/]+)[\\/]en[\\/]index\.ts$/;

/** Leaves every sentence out of the page's scripts, and writes each locale's beside them as JSON. */
export function catalogues(): Plugin {
  const patterns = new Map<Locale, Record<Bundle, Patterns>>();
  return {
    name: 'catalogues',
    enforce: 'pre',
    async buildStart() {
      // The catalogues are TypeScript, which Node 20 cannot import by itself.
      const { readBundles }: typeof Bundles = await tsImport(
        '../messages/bundles.ts',
        import.meta.url,
      );
      for (const locale of LOCALE_IDS) patterns.set(locale, await readBundles(locale));
    },
    load: (id) => (ENGLISH_INDEX.test(id) ? 'export const ENGLISH = {};' : null),
    transformIndexHtml: () => [...patterns].map(([locale, { whole }]) => plainPages(locale, whole)),
    generateBundle() {
      for (const [locale, bundles] of patterns) {
        for (const bundle of ['guest', 'whole'] as const) {
          this.emitFile({
            type: 'asset',
            fileName: cataloguePath(locale, bundle),
            source: JSON.stringify(bundles[bundle]),
          });
        }
      }
    },
  };
}
