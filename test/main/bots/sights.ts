import { type BotName, LEVELS } from '@main/engine/bot-levels';
import type { Mind, Sight } from '@main/engine/bot';
import { botFor } from '@main/games';
import { randomFromSeed } from '@main/engine/random';
import type { WordList } from '@main/lexicon/types';
import { type GameId, GAMES } from '@shared/games';
import type { SpellitonyTypes, SpellitonyView } from '@shared/games/spellitony/types';
import type { WordSpielTypes, WordSpielView } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import { testLexicon } from '../../support/lexicon';

export const cards = (letters: string, firstId = 0) =>
  [...letters].map((letter, index) => ({ id: firstId + index, letter }));

export const mindOf = (game: GameId, bot: BotName, seed = 1): Mind => ({
  level: LEVELS[bot],
  values: botFor(game).learned,
  random: randomFromSeed(seed),
});

export const dictionaryOf = (changes: Partial<DictionaryChoice> = {}, lists: WordList[] = []) =>
  testLexicon().dictionary({ ...presetRules('wordspiel').dictionary, ...changes }, lists);

export const wordList = (use: WordList['use'], words: string[], favoured = false): WordList => ({
  id: use,
  name: use,
  use,
  favoured,
  words: words.toSorted(),
});

const dictionary = dictionaryOf();
const emptySheet = { rows: [], totals: [0, 0] };

/** Seat 0 of two, on its turn unless the changes say otherwise. */
export function wordSpielSight(
  line: string,
  hand: string,
  { swapsLeft = 3, ...changes }: Partial<WordSpielView> & { swapsLeft?: number } = {},
): Sight<WordSpielTypes> {
  const player = { swapsLeft, faceDown: 0, ready: false };
  const view: WordSpielView = {
    game: 'wordspiel',
    phase: 'turn',
    round: 1,
    rounds: 5,
    dealer: 1,
    active: 0,
    hand: cards(hand),
    players: [hand.length, 6].map((count) => ({ ...player, cards: count })),
    line: cards(line, 100),
    lastWord: null,
    pileCount: 50,
    stallVotes: null,
    spentWords: [],
    ...changes,
  };
  return { seat: 0, view, options: GAMES.wordspiel.book.options, dictionary, sheet: emptySheet };
}

/** Seat 0 of two, on its turn; with no word, making its opening offer. */
export function spellitonySight(
  word: string,
  hand: string,
  changes: Partial<SpellitonyView> = {},
): Sight<SpellitonyTypes> {
  const view: SpellitonyView = {
    game: 'spellitony',
    phase: word ? 'turn' : 'offers',
    deal: 1,
    active: word ? 0 : null,
    turn: null,
    fresh: null,
    hand: cards(hand),
    offer: null,
    players: [hand.length, 7].map((count) => ({ cards: count, offered: false })),
    word: cards(word, 100),
    chain: word ? [word] : [],
    deckCount: 20,
    faceUp: { top: null, count: 0 },
    canTake: { deck: true, faceUp: false },
    wordlessTurns: 0,
    ending: null,
    ...changes,
  };
  return { seat: 0, view, options: GAMES.spellitony.book.options, dictionary, sheet: emptySheet };
}
