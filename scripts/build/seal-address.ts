import type { Plugin } from 'vite';

/** Names the seal's script in the page, so that public/browser-check.js can ask for it at once. */
export function sealAddress(): Plugin {
  return {
    name: 'seal-address',
    transformIndexHtml(_html, { bundle }) {
      if (!bundle) return;
      const seal = Object.values(bundle).find(({ name }) => name === 'client-seal');
      if (!seal) throw new Error('The seal is no longer a script of its own.');
      return [{ tag: 'meta', attrs: { name: 'seal', content: `/${seal.fileName}` } }];
    },
  };
}
