import { expect, test } from 'vitest';
import { BOT_NAMES } from '@main/engine/bot-levels';
import { playGame, randomStates } from '@main/bots/simulation';
import { engineFor } from '@main/games';
import { pickOne, randomBelow } from '@main/engine/random';
import { GAME_IDS, type GameId, GAMES, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGES } from '@shared/languages';
import { range } from '@shared/lists';
import { dictionaryOf, mindOf, wordList } from './sights';

const BANNED = ['at', 'to', 'so', 'no', 'on', 'in', 'is', 'tea', 'set', 'net', 'rate', 'tone'];
const OWN_WORDS = ['aa', 'ee', 'eta', 'oe', 'te', 'teo', 'tat', 'sne', 'nat', 'rone', 'stane'];
const LISTS = [[], [wordList('ban', BANNED)], [wordList('replace', OWN_WORDS)]];

function randomTable(game: GameId, seed: number) {
  const dice = { random: randomStates(seed)() };
  const between = (least: number, most: number) => least + randomBelow(dice, most - least + 1);
  const either = <Value>(...values: Value[]) => pickOne(dice, values);
  const letterTable = (most: number) =>
    Object.fromEntries(LANGUAGES.en.alphabet.map((letter) => [letter, between(0, most)]));
  const options = {
    wordspiel: {
      rounds: between(1, 2),
      handSize: between(5, 12),
      swaps: between(0, 5),
      wildCards: seed % 3 === 0,
      trade: seed % 3 === 1,
      noRepeats: either(true, false),
      letterCounts: either(GAMES.wordspiel.book.options.letterCounts, letterTable(either(2, 8))),
    },
    spellitony: {
      sets: either(1, 2),
      timeLimitMinutes: 'off',
      letterValues: letterTable(either(0, 9, 99)),
      wordlessCircles: between(1, 3),
    },
  }[game];
  const dictionary = dictionaryOf(
    {
      size: either('everyday', 'standard', 'large'),
      spelling: either('us', 'uk', 'both'),
      abbreviations: either(true, false),
      shortestWord: between(2, 4),
    },
    either(...LISTS),
  );
  const minds = range(2 + (seed % 5)).map((seat) => mindOf(game, either(...BOT_NAMES), seat));
  const rules = { ...presetRules(game), options } as HouseRules;
  return { rules, dictionary, minds, firstDealer: 0, random: dice.random };
}

test.each(GAME_IDS)('2–6 bots finish %s legally under random house rules', (game) => {
  const tables = range(30)
    .map((seed) => randomTable(game, seed))
    .filter(({ rules, minds }) => !engineFor(game).obstacle(rules.options, minds.length));
  expect(new Set(tables.map(({ minds }) => minds.length))).toEqual(new Set([2, 3, 4, 5, 6]));

  // `playGame` throws when a bot's move is refused, but the engine lets an unlisted word by.
  const statuses = tables.flatMap((table) =>
    playGame(table).turns.flatMap(({ played }) =>
      played ? [table.dictionary.verdict(played.word).status] : [],
    ),
  );
  expect(new Set(statuses)).toEqual(new Set(['listed']));
});
