import { test } from '../e2e/support';
import { playClumsily } from './game';
import { outingFor, SCREENS } from './outing';

/** Between them, these play both games, on every screen, alone and shared, by touch and by keyboard. */
const SHORT_RUN = '10-13';

const [first, last = first] = (process.env.CLUMSY_SEEDS ?? SHORT_RUN).split('-').map(Number);

for (let seed = first!; seed <= last!; seed++) {
  const outing = outingFor(seed);

  test(`a clumsy player finishes game ${seed}: ${outing.title}`, async ({
    newPage,
    faults,
  }, info) => {
    test.slow();
    const hasTouch = outing.input === 'touch';
    const isMobile = hasTouch && outing.screen !== 'desktop';
    const page = await newPage({ viewport: SCREENS[outing.screen], hasTouch, isMobile });
    const reports = await playClumsily(outing, {
      page,
      pageErrors: faults,
      picturePath: (step) => info.outputPath(`step-${step}.png`),
    });
    if (reports.length === 0) return;
    const replay = `To replay: CLUMSY_SEEDS=${seed} npx playwright test clumsy.spec`;
    throw new Error([`Seed ${seed}. ${replay}`, ...reports].join('\n\n'));
  });
}
