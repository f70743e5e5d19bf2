import { join } from 'node:path';
import { compile } from '../../../scripts/words/compile';
import {
  ownFolder,
  packageCredit,
  packageFile,
  type WordSource,
} from '../../../scripts/words/sources';
import { gatherSpanish } from './material';

const ownFile = (name: string): string => join(ownFolder('es'), name);

export const source: WordSource = {
  credits: [
    {
      name: 'dictionary-es',
      gives: 'Spanish words',
      notices: [
        packageFile('dictionary-es', 'license'),
        ownFile('dictionary-notice.txt'),
        ownFile('mpl-1.1.txt'),
      ],
    },
    packageCredit('an-array-of-spanish-words', 'Further Spanish words', 'license'),
    packageCredit(
      '@zxcvbn-ts/language-es-es',
      'How common Spanish words are',
      'LICENSE.txt',
      'NOTICE.md',
    ),
    packageCredit('cuss', 'Ratings of offensive Spanish words', 'license'),
  ],
  files: () => compile('es', gatherSpanish()),
};
