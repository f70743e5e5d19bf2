import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { commandIn } from './desktop/flags';
import { launch } from './desktop/launch';
import { resourcesBeside } from './host/resources';

const resources = resourcesBeside(import.meta.url);
const command = app.isPackaged && commandIn(process.argv.slice(1));

if (command) {
  // Electron looks for a display only once this module has run, and a command exits before that.
  const { runAndExit } = await import('./cli/program');
  await runAndExit(command, resources);
} else {
  await launch({
    ...resources,
    preload: fileURLToPath(new URL('../preload/index.cjs', import.meta.url)),
  });
}
