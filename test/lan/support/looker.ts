// Runs on a simulated computer, and tells its parent what `browse` finds there.
import { browse } from '@main/net/browse';

if (process.argv.includes('--first-second-only')) {
  // With no repeat of a second or more, whatever is found is found within one.
  const every = setInterval;
  Object.assign(globalThis, {
    setInterval: (job: () => void, ms: number) => every(ms < 1000 ? job : () => undefined, ms),
  });
}

browse((discovery) => process.send!(discovery));
process.once('disconnect', () => process.exit());
