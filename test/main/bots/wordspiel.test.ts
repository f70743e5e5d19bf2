import { describe, expect, test } from 'vitest';
import type { BotName } from '@main/engine/bot-levels';
import { wordSpielBot as player } from '@main/games/wordspiel/bot';
import { BOT_LEVELS } from '@shared/games/bots';
import { range } from '@shared/lists';
import { dictionaryOf, mindOf, wordList, wordSpielSight } from './sights';

const mind = (bot: BotName, seed?: number) => mindOf('wordspiel', bot, seed);
const knowingOnly = (...words: string[]) => dictionaryOf({}, [wordList('replace', words)]);

describe('swaps', () => {
  test.each(BOT_LEVELS)('%s swaps a last J, Q or V while others play', (bot) => {
    for (const letter of 'jqv') {
      const sight = wordSpielSight('cat', letter, { active: 1 });
      expect(player.offTurn!(sight, mind(bot))).toEqual({ type: 'swap', card: 0 });
    }
  });

  test('a good last card is kept, and so is any card with no swaps left', () => {
    expect(player.offTurn!(wordSpielSight('cat', 'e', { active: 1 }), mind('expert'))).toBeNull();
    const spent = wordSpielSight('cat', 'q', { active: 1, swapsLeft: 0 });
    expect(player.offTurn!(spent, mind('expert'))).toBeNull();
  });

  test('before the round expert swaps a Q, then says that it is ready; greedy never swaps', () => {
    const dealt = (hand: string) => wordSpielSight('', hand, { phase: 'ready', active: null });
    expect(player.onTurn(dealt('qaerstilno'), mind('expert'))).toEqual({ type: 'swap', card: 0 });
    expect(player.onTurn(dealt('eaerstilno'), mind('expert'))).toEqual({ type: 'ready' });
    expect(player.onTurn(dealt('qaerstilno'), mind('greedy'))).toEqual({ type: 'ready' });
  });
});

describe('a turn', () => {
  test('greedy sheds most cards, while expert sheds the Q that would be left', () => {
    const sight = wordSpielSight('s', 'quadte', { swapsLeft: 0 });
    sight.dictionary = knowingOnly('sauted', 'squad', 'ate', 'pet', 'set', 'let', 'net');
    expect(player.onTurn(sight, mind('greedy'))).toEqual({ type: 'play', word: 'sauted' });
    expect(player.onTurn(sight, mind('expert'))).toEqual({ type: 'play', word: 'squad' });
  });

  test('expert leaves the next player the harder ending', () => {
    const sight = { ...wordSpielSight('s', 'ipxaeer'), dictionary: knowingOnly('six', 'sip') };
    expect(player.onTurn(sight, mind('expert'))).toEqual({ type: 'play', word: 'six' });
  });

  test('with no word, expert keeps the card to pass on a hard ending, and else places it', () => {
    const move = (line: string, hand: string) =>
      player.onTurn(
        { ...wordSpielSight(line, hand), dictionary: knowingOnly('cat') },
        mind('expert'),
      );
    expect(move('x', 'tnsrml')).toEqual({ type: 'draw', choice: 'keep' });
    expect(move('p', 'e')).toEqual({ type: 'draw', choice: 'place' });
  });

  test('a seat taken over after its time ran out only chooses keep or place', () => {
    const sight = wordSpielSight('c', 'at', { phase: 'choosing' });
    expect(player.onTurn(sight, mind('expert')).type).toBe('draw');
  });

  test('easy misses chances, but not all of them', () => {
    const sight = { ...wordSpielSight('c', 'at'), dictionary: knowingOnly('cat') };
    const moves = range(40).map((seed) => player.onTurn(sight, mind('easy', seed)).type);
    expect(new Set(moves)).toEqual(new Set(['play', 'draw']));
  });

  test.each(BOT_LEVELS)('%s favours a word on the host’s spelling list', (bot) => {
    const dictionary = dictionaryOf({}, [wordList('add', ['sedge'], true)]);
    const sight = { ...wordSpielSight('s', 'edgetarin'), dictionary };
    expect(player.onTurn(sight, mind(bot))).toEqual({ type: 'play', word: 'sedge' });
  });
});
