import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';
import { cataloguePath, type Extent, type Locale, LOCALE_IDS } from '../../src/shared/i18n/locales';
import type { Patterns } from '../../src/shared/i18n';
import type * as Extents from '../messages/extents';
import { plainPages } from '../messages/plain-pages';

const ENGLISH_INDEX = /shared[\\/](i18n|games[\\/][^\\/]+)[\\/]en[\\/]index\.ts$/;

/** Leaves every sentence out of the page's scripts, and writes each locale's beside them as JSON. */
export function catalogues(): Plugin {
  const patterns = new Map<Locale, Record<Extent, Patterns>>();
  return {
    name: 'catalogues',
    enforce: 'pre',
    async buildStart() {
      // The catalogues are TypeScript, which Node 20 cannot import by itself.
      const { readExtents }: typeof Extents = await tsImport(
        '../messages/extents.ts',
        import.meta.url,
      );
      for (const locale of LOCALE_IDS) patterns.set(locale, await readExtents(locale));
    },
    load: (id) => (ENGLISH_INDEX.test(id) ? 'export const ENGLISH = {};' : null),
    transformIndexHtml: () => [...patterns].map(([locale, { whole }]) => plainPages(locale, whole)),
    generateBundle() {
      for (const [locale, extents] of patterns) {
        for (const extent of ['players', 'whole'] as const) {
          this.emitFile({
            type: 'asset',
            fileName: cataloguePath(locale, extent),
            source: JSON.stringify(extents[extent]),
          });
        }
      }
    },
  };
}
