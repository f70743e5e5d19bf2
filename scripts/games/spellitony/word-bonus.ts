// Measures Make it fair in Spellitony under Family, for players rated rightly and too low.
// Usage: npx tsx scripts/games/spellitony/word-bonus.ts [GAMES] [SEED]
import { fileURLToPath } from 'node:url';
import { playGame, randomStates } from '@main/bots/simulation';
import { type BotName, LEVELS } from '@main/engine/bot-levels';
import { botFor } from '@main/games';
import { openLexicon } from '@main/lexicon';
import type { BotLevel } from '@shared/games/bots';
import { abilityOf, fairHandicaps } from '@shared/games/handicaps';
import { presetRules } from '@shared/games/house-rules';
import { itemAt, range, sum } from '@shared/lists';

type Pairing = [player: BotName, ratedAs: BotLevel, rival: BotLevel];

const PAIRINGS: Pairing[] = [
  ['easy', 'easy', 'medium'],
  ['easy', 'easy', 'hard'],
  ['medium', 'medium', 'hard'],
  ['medium', 'medium', 'expert'],
  ['hard', 'hard', 'expert'],
  ['easy', 'easy', 'expert'],
  ['short', 'easy', 'medium'],
  ['short', 'easy', 'hard'],
  ['hinted', 'easy', 'medium'],
  ['hinted', 'easy', 'hard'],
  ['stuck', 'easy', 'medium'],
  ['stuck', 'easy', 'hard'],
  ['hard', 'easy', 'medium'],
  ['hard', 'easy', 'hard'],
  ['expert', 'medium', 'hard'],
  ['expert', 'medium', 'expert'],
];

const games = Number(process.argv[2] ?? 300);
const seed = Number(process.argv[3] ?? 2026);
const rules = presetRules('spellitony', 'family');
const lexicon = openLexicon(fileURLToPath(new URL('../../../out/words', import.meta.url)));
const dictionary = lexicon.dictionary(rules.dictionary);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function measure([player, ratedAs, rival]: Pairing): Record<string, unknown> {
  const nextRandom = randomStates(seed);
  const handicaps = fairHandicaps([ratedAs, rival].map(abilityOf), rules);
  const played = range(games).map(() => {
    const minds = [player, rival].map((name) => ({
      level: LEVELS[name],
      values: botFor(rules.game).learned,
      random: nextRandom(),
    }));
    return playGame({ rules, dictionary, minds, handicaps, firstDealer: 0, random: nextRandom() });
  });

  const leads = played.map(
    ({ sheet: { totals } }) => (itemAt(totals, 0) - itemAt(totals, 1)) / Math.max(...totals),
  );
  const margins = leads.map(Math.abs).sort((one, other) => one - other);
  const turns = played.flatMap((game) => game.turns).filter(({ seat }) => seat === 0);
  return {
    player,
    ratedAs,
    rival,
    bonus: itemAt(handicaps, 0).wordBonus,
    wins: percent(sum(leads.map((lead) => (1 + Math.sign(lead)) / 2)) / games),
    margin: percent(itemAt(margins, Math.floor(games / 2))),
    noWord: percent(turns.filter((turn) => !turn.played).length / turns.length),
  };
}

console.table(PAIRINGS.map(measure));
