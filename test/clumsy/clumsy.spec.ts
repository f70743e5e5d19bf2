import { LOCALES } from '@shared/i18n/locales';
import { test } from '../e2e/support';
import { Device } from './device';
import { playGame } from './game';
import { Journal } from './journal';
import { attendLesson } from './lesson';
import { type Outing, outingFor, SCREENS } from './outing';
import { solvePuzzle } from './puzzle';

/**
 * Between them, these play both games, on every screen, alone and shared, by touch and by keyboard,
 * in three locales and at two sizes of text, with one lesson and one puzzle.
 */
const SHORT_RUN = '10-12';

function testOuting(
  what: string,
  outing: Outing,
  play: (journal: Journal, folder: string) => Promise<void>,
) {
  const { seed, title, screen, input, locale } = outing;
  test(`a clumsy player ${what}, seed ${seed}: ${title}`, async ({
    newPage,
    newFolder,
    faults,
  }, info) => {
    test.slow();
    const hasTouch = input === 'touch';
    const isMobile = hasTouch && screen !== 'desktop';
    const viewport = SCREENS[screen];
    const page = await newPage({
      viewport,
      hasTouch,
      isMobile,
      locale: LOCALES[locale].tag,
      timezoneId: 'UTC',
      reducedMotion: 'no-preference',
    });
    const journal = new Journal(outing, await Device.open(page, outing), {
      pageErrors: faults,
      picturePath: (step) => info.outputPath(`step-${step}.png`),
    });
    await play(journal, newFolder());
    if (journal.reports.size === 0) return;
    const replay = `To replay: CLUMSY_SEEDS=${seed} npx playwright test clumsy.spec`;
    throw new Error([`Seed ${seed}. ${replay}`, ...journal.reports.values()].join('\n\n'));
  });
}

const [first, last = first] = (process.env.CLUMSY_SEEDS ?? SHORT_RUN).split('-').map(Number);

for (let seed = first!; seed <= last!; seed++) {
  const outing = outingFor(seed);
  const { game } = outing.rules;
  testOuting(`plays ${game} ${outing.names.length > 1 ? 'shared' : 'alone'}`, outing, playGame);
  if (seed % 5 === 0) testOuting(`solves a puzzle of ${game}`, outing, solvePuzzle);
  if (seed % 5 === 2) testOuting('attends a lesson', outing, attendLesson);
}
