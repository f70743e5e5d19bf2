import { GAMES } from '@shared/games';
import { message } from '@shared/i18n';
import { StillClock } from '../e2e/drivers/prepared-table';
import { startTestHost } from '../support/host';
import type { Device } from './device';
import { ErrandRunner } from './errands';
import type { Journal } from './journal';
import { Dice } from './outing';
import { PLAY, pressOf } from './way-on';

const MS_PER_DAY = 86_400_000;

/** Takes hints until one gives the word, and plays it, so any puzzle will do. */
function wayThroughPuzzle(device: Device) {
  const { sight, reader } = device;
  const given = reader.say('solving.hintWord', { word: sight.word.toUpperCase() });
  const deadEnds = (['solving.hintUndo', 'solving.stuck', 'solving.stuckOrFinish'] as const).map(
    (code) => reader.say(code),
  );
  if (deadEnds.includes(sight.hint)) return pressOf(device, 'solving.undo');
  if (sight.word && sight.hint.startsWith(given)) return pressOf(device, ...PLAY);
  return pressOf(device, 'solving.hint') ?? pressOf(device, 'solving.finish');
}

/** A guest in the lobby solves a daily puzzle. */
export async function solvePuzzle(journal: Journal) {
  const { outing, device } = journal;
  const clock = new StillClock();
  clock.advance(outing.seed * MS_PER_DAY);
  const host = await startTestHost({ seed: outing.seed, clock });
  await journal.keep(host.stop, async () => {
    const player = new ErrandRunner(journal, new Dice(outing.seed));
    const game = GAMES[outing.rules.game].title;
    const openers = (['daily.play', 'daily.carryOn', 'daily.look'] as const).map((code) =>
      message('daily.actionOn', { action: message(code), game }),
    );
    const wayOn = () => pressOf(device, 'daily.today', ...openers) ?? wayThroughPuzzle(device);

    await device.page.clock.setSystemTime(clock.timeOfDay());
    await device.takeSeat(host.guestUrl, outing.names[0]!);
    await device.locate('button', 'daily.today').click();
    await player.run({
      start: 'opens the puzzles',
      blunders: 0,
      isDone: () => device.find('solving.hint') !== undefined,
      wayOn,
    });
    await player.run({
      start: 'begins one',
      blunders: 8,
      isDone: () => device.find('daily.copy') !== undefined,
      wayOn,
    });
    await player.run({ start: 'reads the result', blunders: 2, isDone: () => true });
  });
}
