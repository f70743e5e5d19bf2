import { fileURLToPath } from 'node:url';
import { launch } from './desktop/launch';
import { resourcesBeside } from './host/resources';

launch({
  ...resourcesBeside(import.meta.url),
  preload: fileURLToPath(new URL('../preload/index.cjs', import.meta.url)),
});
