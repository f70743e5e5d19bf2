import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TAG } from '@main/lexicon/data-format';
import { VOCABULARIES } from '@main/lexicon/types';
import { openWordData } from '@main/lexicon/word-data';
import { Puzzles } from '@main/library/puzzles';
import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import { range } from '@shared/lists';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { testLexicon } from '../../support/lexicon';

const RELEASED_WORDS = { en: 'f2cbfc9a49e411ac', es: '4b846a61485ec9e6', fr: 'cd02eebd982d702b' };

it.each(Object.entries(RELEASED_WORDS))(
  'makes puzzles in %s from the released words',
  (id, hash) => {
    const { words, tags } = openWordData(WORDS_DIR, id as LanguageId).standard();
    const isUsed = (bits: number) =>
      (bits & TAG.vocabulary) <= VOCABULARIES.indexOf('everyday') &&
      !(bits & (TAG.offensive | TAG.delicate | TAG.unexplained));
    const used = range(words.size).flatMap((row) =>
      isUsed(tags[row]!) ? words.at(row) + tags[row] : [],
    );
    expect(createHash('sha256').update(used.join()).digest('hex').slice(0, 16)).toBe(hash);
  },
);

it('makes the same puzzles for a day as the release did', async () => {
  const puzzles = new Puzzles((choice) => testLexicon().dictionary(choice));
  const lines = readFileSync('test/fixtures/cases/daily-puzzles.txt', 'utf8').trim().split('\n');
  for (const line of lines) {
    const [date, language, game] = line.split(' ') as [string, LanguageId, GameId];
    const made = await puzzles.make({ date, language, game });
    if (!made.ok) throw new Error(`No puzzle for ${line}`);
    const { board, hand, deck = '-', par, solution } = made.value;
    expect([date, language, game, board, hand, deck, par, solution].join(' ')).toBe(line);
  }
});
