import { openLexicon } from '@main/lexicon';
import { WORDS_DIR } from '../../scripts/words/sources';

const lexicon = openLexicon(WORDS_DIR);

/** The real word data, which `npm run build:words` and vitest's global setup both build. */
export const testLexicon = () => lexicon;
