import { expect, test } from 'vitest';
import { LANGUAGE_IDS, LANGUAGES } from '@shared/languages';

test.each(LANGUAGE_IDS)('no pattern of %s looks behind, which would stop Safari 16', (id) => {
  const patterns = Object.values(LANGUAGES[id].spelling).flat(2).map(String);
  expect(patterns.filter((pattern) => /\(\?<[=!]/.test(pattern))).toEqual([]);
});
