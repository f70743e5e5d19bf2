import { record } from './results.js';

export default class PlaywrightResults {
  /**
   * @param {import('@playwright/test/reporter').TestCase} test
   * @param {import('@playwright/test/reporter').TestResult} result
   * @returns {void}
   */
  onTestEnd(test, { status, annotations }) {
    record({
      runner: 'Playwright',
      name: test.titlePath().filter(Boolean).join(' › '),
      state: status === 'passed' || status === 'skipped' ? status : 'failed',
      reason: annotations.find(({ type }) => type === 'skip')?.description,
    });
  }
}
