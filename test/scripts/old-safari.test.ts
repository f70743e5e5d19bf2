import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { refuseLookbehind } from '../../scripts/build/old-safari';
import { tempFolder } from '../support/temp-folder';

/** Builds a page that loads the code later, as a chunk of its own. */
function buildWith(code: string) {
  const root = tempFolder();
  writeFileSync(join(root, 'index.html'), '<script type="module">import("./later.js")</script>');
  writeFileSync(join(root, 'later.js'), code);
  return build({ root, configFile: false, logLevel: 'silent', plugins: [refuseLookbehind()] });
}

test.each(['/(?<=a)b/', '/(?<!a)b/', 'new RegExp("(?<=a)b")'])(
  'the build stops when %s reaches a page',
  async (pattern) => {
    await expect(buildWith(`alert(${pattern})`)).rejects.toThrow(/later.*has a lookbehind/);
  },
);

test('a named group passes, and so does a lookbehind that the page never uses', async () => {
  const code = 'const forTheHost = /(?<=a)b/; alert(/(?<name>a)b/)';
  await expect(buildWith(code)).resolves.toBeDefined();
});
