import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a `.gz` beside each text file, which the host sends to browsers in its place. */
export function gzipCopies(): Plugin {
  return {
    name: 'gzip-copies',
    writeBundle({ dir = '' }, bundle) {
      for (const [name, output] of Object.entries(bundle)) {
        if (!/\.(html|js|json|css|svg|txt)$/.test(name)) continue;
        const content = output.type === 'chunk' ? output.code : output.source;
        writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      }
    },
  };
}
