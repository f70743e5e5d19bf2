import { join } from 'node:path';
import { compile } from '../../../scripts/words/compile';
import {
  commonnessCredit,
  ownFolder,
  packageCredit,
  packageFile,
  type WordSource,
} from '../../../scripts/words/sources';
import { gatherFrench } from './material';

const ownFile = (name: string): string => join(ownFolder('fr'), name);

export const source: WordSource = {
  credits: [
    {
      name: 'dictionary-fr',
      gives: 'French words',
      notices: [
        ownFile('dictionary-notice.txt'),
        packageFile('dictionary-fr', 'license'),
        ownFile('mpl-2.0.txt'),
      ],
    },
    commonnessCredit('@zxcvbn-ts/language-fr', 'How common French words are'),
    packageCredit('cuss', 'Ratings of offensive French words', 'license'),
    { gives: 'A start for the French family filter', notices: [ownFile('filter-notice.txt')] },
  ],
  files: () => compile('fr', gatherFrench()),
};
