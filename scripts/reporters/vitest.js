import { record } from './results.js';

export default class VitestResults {
  /**
   * @param {import('vitest/node').TestCase} test
   * @returns {void}
   */
  onTestCaseResult(test) {
    const result = test.result();
    record({
      runner: 'Vitest',
      name: `${test.module.relativeModuleId} › ${test.fullName}`,
      state: result.state === 'pending' ? 'failed' : result.state,
      reason: result.state === 'skipped' ? result.note : undefined,
    });
  }
}
