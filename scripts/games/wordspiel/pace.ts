// Measures the pace of WordSpiel between two easy bots, and whether passing on purpose pays.
// Usage: npx tsx scripts/games/wordspiel/pace.ts PRESET GAMES [SEED]
import { z } from 'zod';
import { playGame, randomStates } from '@main/bots/simulation';
import type { Bot } from '@main/engine/bot';
import { LEVELS } from '@main/engine/bot-levels';
import type { TurnRecord } from '@main/engine/game';
import { wordSpielBot } from '@main/games/wordspiel/bot';
import { openLexicon } from '@main/lexicon';
import { type Card, isWild, lettersOf } from '@shared/games/cards';
import { presetRules, PRESETS } from '@shared/games/house-rules';
import { overlapsOf } from '@shared/games/wordspiel/fit';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt, range, sum } from '@shared/lists';
import { WORDS_DIR } from '../../words/sources';

const SEED = Number(process.argv[4] ?? 2026);

/** Whether to pass over a word that would shed so many cards of this hand. */
type Habit = (shed: number, hand: Card[]) => boolean;

const HABITS: Record<string, Habit> = {
  'over a one-card word': (shed) => shed === 1,
  'whenever it has no wild card': (_, hand) => !hand.some(isWild),
  'rather than be left with one or two cards and no wild one': (shed, hand) =>
    hand.length - shed <= 2 && !hand.some(isWild),
};

const rules = presetRules('wordspiel', z.enum(PRESETS).parse(process.argv[2]));
const hasWildCards = rules.game === 'wordspiel' && rules.options.wildCards;
const games = z.coerce.number().int().positive().parse(process.argv[3]);
const dictionary = openLexicon(WORDS_DIR).dictionary(rules.dictionary);

/** The usual bot, except that the first seat has the habit. It still goes out when it can. */
function botWith(passes: Habit): Bot<WordSpielTypes> {
  return {
    ...wordSpielBot,
    onTurn(sight, mind) {
      const move = wordSpielBot.onTurn(sight, mind);
      if (sight.seat !== 0 || move.type !== 'play') return move;
      const { line, hand } = sight.view;
      const shed = move.word.length - itemAt(overlapsOf(move.word, lettersOf(line)), 0);
      if (shed >= hand.length || !passes(shed, hand)) return move;
      return wordSpielBot.onTurn({ ...sight, view: { ...sight.view, phase: 'choosing' } }, mind);
    },
  };
}

function playAll(bot: Bot<WordSpielTypes>): ReturnType<typeof playGame>[] {
  const nextRandom = randomStates(SEED);
  return range(games).map((game) => {
    const minds = range(2).map(() => ({
      level: LEVELS.easy,
      values: bot.learned,
      random: nextRandom(),
    }));
    return playGame({ rules, dictionary, minds, firstDealer: game % 2, random: nextRandom() }, bot);
  });
}

function longestWordlessRun(round: TurnRecord[]): number {
  let run = 0;
  return Math.max(...round.map(({ played }) => (run = played ? 0 : run + 1)));
}

/** For each seat that began a turn with one card: its turns from that one to the round's end. */
function turnsFromALoneCard(round: TurnRecord[]): number[] {
  return range(2).flatMap((player) => {
    const own = round.filter(({ seat }) => seat === player);
    const first = own.findIndex(({ hands }) => itemAt(hands, player).length === 1);
    return first < 0 ? [] : own.length - first;
  });
}

function p95(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return itemAt(sorted, Math.floor(0.95 * sorted.length));
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

const rounds = playAll(wordSpielBot).flatMap(({ sheet, turns }) =>
  sheet.rows.map((_, row) => turns.filter(({ round }) => round === row + 1)),
);
const turns = rounds.flat();
console.log(`No word: ${percent(turns.filter(({ played }) => !played).length, turns.length)}`);
console.log(`A round's longest run of those, p95: ${p95(rounds.map(longestWordlessRun))}`);
console.log(`Turns in a round: ${(turns.length / rounds.length).toFixed(1)}`);
console.log(
  `A player's turns from a lone card on, p95: ${p95(rounds.flatMap(turnsFromALoneCard))}`,
);

for (const [name, habit] of hasWildCards ? Object.entries(HABITS) : []) {
  const wins = playAll(botWith(habit)).map(
    ({ sheet: { totals } }) => (1 + Math.sign(itemAt(totals, 1) - itemAt(totals, 0))) / 2,
  );
  console.log(`Wins of a bot that passes ${name}: ${percent(sum(wins), games)}`);
}
