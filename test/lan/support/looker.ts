// Runs on a simulated computer, and tells its parent what `browse` finds there.
import { browse } from '@main/net/browse';
import { systemClock } from '@main/runtime/clock';

// A clock that stops short of a second never repeats a question, however slow the machine.
const end = process.argv.includes('--first-second-only') ? systemClock.now() + 999 : Infinity;
const clock = { ...systemClock, now: () => Math.min(systemClock.now(), end) };

browse((discovery) => process.send!(discovery), clock);
process.once('disconnect', () => process.exit());
