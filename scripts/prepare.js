// npm runs this before it packs the project or installs it from git, and both need a build. It
// also runs it after installing a clone's own tools, which does not.
import { relative } from 'node:path';
import { ROOT } from './lib/machine.js';
import { ensureBuilt, ensureInstalled } from './lib/project.js';

const { npm_command: command, npm_config_global: global, npm_config_local_prefix } = process.env;
const isInstallingTools =
  (command === 'ci' || command === 'install') &&
  global !== 'true' &&
  relative(ROOT, npm_config_local_prefix ?? ROOT) === '';

if (!isInstallingTools) {
  ensureInstalled();
  ensureBuilt();
}
