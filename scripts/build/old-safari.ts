import type { Plugin } from 'vite';

const LOOKBEHIND = /\(\?<[=!].{0,40}/;

/**
 * Safari before 16.4 has no lookbehind, and one in a script stops the whole page. The build's
 * target cannot rewrite it, as it does other new syntax. Shared code may hold some for the host.
 */
export function refuseLookbehind(): Plugin {
  return {
    name: 'refuse-lookbehind',
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        const found = output.type === 'chunk' && LOOKBEHIND.exec(output.code);
        if (!found) continue;
        this.error(`${output.fileName} has a lookbehind, which Safari 16.0 lacks: ${found[0]}`);
      }
    },
  };
}
