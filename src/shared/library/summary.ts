import type { GameRecord } from '@shared/games/game-record';
import { winnersOf } from '@shared/games/totals';
import { byWorth, ownWordsOf } from '@shared/games/words-made';
import { languageIn, languageOf } from '@shared/languages';
import { spelled } from '@shared/languages/words';
import { cleanText, MAX_TABLE_NAME_LENGTH, MAX_WORD_LENGTH } from '@shared/text';
import type { BestWord, GameSummary } from './score-book';

const WORDS_KEPT = 5;

/** The most valuable words, each once. */
export function bestOf(words: readonly BestWord[]): BestWord[] {
  // One player may have thousands of words, and only the best playing of each need be sorted.
  const best = new Map<string, BestWord>();
  for (const each of words) {
    const key = `${each.word} ${languageIn(each).id}`;
    if (each.worth > (best.get(key)?.worth ?? -Infinity)) best.set(key, each);
  }
  return [...best.values()].sort(byWorth).slice(0, WORDS_KEPT);
}

export function summarise(record: GameRecord): GameSummary {
  const { id, finishedAt, rules, endedEarly, sheet } = record;
  const language = languageOf(rules).id;
  function bestWord({ word, worth }: BestWord): BestWord {
    const spelling = spelled(word, record.spellings);
    const folded = word.slice(0, MAX_WORD_LENGTH);
    return { word: folded, worth, language, ...(spelling !== word && { spelling }) };
  }
  const players = record.players.map(({ name, bot, personId, look, team }, seat) => ({
    name,
    bot,
    personId,
    look,
    team,
    total: sheet.totals[seat] ?? 0,
    won: winnersOf(record).includes(seat),
    words: bestOf(ownWordsOf(record, seat).map(bestWord)),
  }));
  const tableName = cleanText(record.tableName, MAX_TABLE_NAME_LENGTH);
  const summary = { id, finishedAt, tableName, game: rules.game, best: sheet.best, endedEarly };
  return {
    ...summary,
    language,
    ...(sheet.handicaps && { handicapped: true }),
    ...(rules.realCards && { realCards: true }),
    players,
  };
}
