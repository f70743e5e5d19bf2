import { describe, expect, test } from 'vitest';
import { doubts } from '@main/bots/driver';
import { BOT_NAMES, type BotName } from '@main/engine/bot-levels';
import { without } from '@main/engine/bot';
import { botFor } from '@main/games';
import { playGame, playTournament } from '@main/bots/simulation';
import { randomFromSeed } from '@main/engine/random';
import { GAME_IDS, type GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGE_IDS } from '@shared/languages';
import { range } from '@shared/lists';
import { testLexicon } from '../../support/lexicon';
import { dictionaryOf, mindOf, spellitonySight, wordList, wordSpielSight } from './sights';

const dictionary = dictionaryOf();

/** Every word that two bots of one level play in some games, with what it was built on. */
function watch(game: GameId, bot: BotName, games: number) {
  const rules = presetRules(game);
  const table = { rules, dictionary: dictionaryOf(rules.dictionary), firstDealer: 0 };
  return range(games).flatMap((seed) => {
    const minds = [mindOf(game, bot, 1000 + seed), mindOf(game, bot, 2000 + seed)];
    const { turns } = playGame({ ...table, minds, random: randomFromSeed(seed) });
    return turns.flatMap(({ played, board }) => (played ? [{ word: played.word, board }] : []));
  });
}

function shareDefined(plays: { word: string }[]) {
  const words = plays.map(({ word }) => word);
  const defined = new Set([...new Set(words)].filter((word) => testLexicon().define(word)));
  return words.filter((word) => defined.has(word)).length / words.length;
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('in 100 games easy plays only words that a child knows, nearly all defined', () => {
    const plays = watch(game, 'easy', 100);
    expect(plays.length).toBeGreaterThan(500);
    expect(plays.filter(({ word }) => dictionary.vocabularyOf(word) !== 'child')).toEqual([]);
    expect(shareDefined(plays)).toBeGreaterThanOrEqual(0.95);
  });

  test('medium plays only everyday words, nearly all defined', () => {
    const plays = watch(game, 'medium', 20);
    const vocabularies = new Set(plays.map(({ word }) => dictionary.vocabularyOf(word)));
    expect(vocabularies).toEqual(new Set(['child', 'everyday']));
    expect(shareDefined(plays)).toBeGreaterThanOrEqual(0.95);
  });
});

test.each([
  ['easy', 5, 1],
  ['medium', 7, 2],
] as const)('in Spellitony %s keeps to %i letters and %i new cards', (bot, longest, newCards) => {
  const plays = watch('spellitony', bot, 50);
  expect(Math.max(...plays.map(({ word }) => word.length))).toBe(longest);
  const changes = plays.filter(({ board }) => board).map(({ word, board }) => without(word, board));
  expect(Math.max(...changes.map((added) => added.length))).toBe(newCards);
});

describe.each(['shit', 'fucking', 'bitches', 'wanker', 'faggots'])('holding %s', (word) => {
  // The worst case: the filter is off, and the host's own list favours the word.
  const lists = [wordList('add', [word], true)];
  const unfiltered = dictionaryOf({ familyFilter: false }, lists);

  test.each(BOT_NAMES)('%s does not play it', (bot) => {
    expect(unfiltered.verdict(word).status).toBe('listed');
    const sights = {
      wordspiel: wordSpielSight(word.slice(0, 1), word.slice(1)),
      spellitony: spellitonySight('', word),
    };
    for (const game of GAME_IDS) {
      const sight = { ...sights[game], dictionary: unfiltered };
      expect(botFor(game).onTurn(sight, mindOf(game, bot))).not.toMatchObject({ word });
    }
  });
});

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  test.each(GAME_IDS)('no bot at %s plays an abbreviation or an odd little word', (game) => {
    const rules = presetRules(game, 'book', language);
    const own = dictionaryOf({ ...rules.dictionary, abbreviations: true });
    const strict = dictionaryOf({ ...rules.dictionary, abbreviations: false });
    const bots = ['medium', 'hard', 'expert'] as const;
    const standings = playTournament({ rules, dictionary: own, bots, games: 3, seed: 1 });
    const words = standings.flatMap((standing) => [...standing.words.keys()]);
    expect(words.length).toBeGreaterThan(20);
    expect(words.filter((word) => strict.verdict(word).status !== 'listed')).toEqual([]);
    expect(words.filter((word) => word.length < 4 && own.vocabularyOf(word) !== 'child')).toEqual(
      [],
    );
  });
});

test.each(['pl', 'dept', 'ilk'])('expert does not go out with %s', (word) => {
  const sight = wordSpielSight(word.slice(0, 1), word.slice(1));
  expect(sight.dictionary.isOfferable(word)).toBe(true);
  expect(botFor('wordspiel').onTurn(sight, mindOf('wordspiel', 'expert'))).not.toMatchObject({
    word,
  });
});

describe('the model players', () => {
  const wordsOf = (bot: BotName, hints: 'off' | 'limited' | 'free') => {
    const rules = { ...presetRules('wordspiel'), hints };
    const [{ words }] = playTournament({
      rules,
      dictionary,
      bots: [bot, 'easy'],
      games: 3,
      seed: 1,
    });
    return [...words.keys()];
  };

  test('short keeps to four letters', () => {
    expect(Math.max(...wordsOf('short', 'free').map((word) => word.length))).toBe(4);
  });

  test('hinted is easy, but for the hints that the rules allow', () => {
    const longWords = (hints: 'limited' | 'free') =>
      wordsOf('hinted', hints).filter((word) => word.length > 5).length;
    expect(wordsOf('hinted', 'off')).toEqual(wordsOf('easy', 'free'));
    expect(longWords('limited')).toBeGreaterThan(0);
    expect(longWords('free')).toBeGreaterThan(longWords('limited'));
  });
});

describe('judging another’s word', () => {
  const doubtsOf = (word: string, bot: BotName) =>
    range(30).map((seed) => doubts(word, dictionary, mindOf('wordspiel', bot, seed)));

  test('even easy always catches plain nonsense, and never doubts a word that it knows', () => {
    for (const word of ['xqzt', 'aeiou', 'bnik'])
      expect(doubtsOf(word, 'easy')).not.toContain(false);
    expect(doubtsOf('house', 'easy')).not.toContain(true);
  });

  test('easy cannot tell a rare word from a likely fake, and expert can', () => {
    expect(dictionary.verdict('flink').status).toBe('unlisted');
    expect(doubtsOf('stoat', 'easy')).toEqual(doubtsOf('flink', 'easy'));
    expect(new Set(doubtsOf('flink', 'easy'))).toEqual(new Set([true, false]));
    expect(doubtsOf('stoat', 'expert')).not.toContain(true);
    expect(doubtsOf('flink', 'expert')).not.toContain(false);
  });
});
