import { join } from 'node:path';
import { compile } from '../../../scripts/words/compile';
import {
  commonnessCredit,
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
    commonnessCredit('@zxcvbn-ts/language-es-es', 'How common Spanish words are'),
    packageCredit('cuss', 'Ratings of offensive Spanish words', 'license'),
    { gives: 'A start for the Spanish family filter', notices: [ownFile('filter-notice.txt')] },
  ],
  files: () => compile('es', gatherSpanish()),
};
