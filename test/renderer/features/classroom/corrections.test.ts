import { expect, it } from 'vitest';
import { lettersToLearn } from '@renderer/features/classroom/dictation/corrections';

it.each([
  ['friend', 'friend', ''],
  ['friend', 'frend', 'i'],
  ['friend', 'freind', 'ie'],
  ['because', 'becos', 'ause'],
  ['until', 'untill', 'l'],
  ['went', 'whent', 'we'],
  ['little', 'litle', 't'],
])('in %s, somebody who put %s has “%s” to learn', (word, answer, letters) => {
  expect(
    lettersToLearn(word, answer)
      .map((at) => word[at])
      .join(''),
  ).toBe(letters);
});
