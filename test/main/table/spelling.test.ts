import { expect, test } from 'vitest';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed } from '@main/engine/random';
import { wordSpiel } from '@main/games/wordspiel/rules';
import { analyse } from '@main/library/analysis';
import { spellingRule } from '@main/games/wordspiel/spelling';
import type { WordSpielState } from '@main/games/wordspiel/state';
import { attemptsAt } from '@main/table/spelling';
import { lettersOf, pickCards } from '@shared/games/cards';
import type { HouseRules } from '@shared/games';
import { wordSpielInfo } from '@shared/games/wordspiel/info';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { markOf } from '@shared/languages/marks';
import { MAX_SPELLING_WORDS, type SpellingWord } from '@shared/languages/spelling';
import { type Device, TableRig } from '../../support/table-rig';

const WORDS = 'separate rhythm necessary island believe february library knowledge'.split(' ');

function withList(lists = ['week']) {
  const rig = new TableRig();
  rig.lists = [{ id: 'week', name: 'Week 1', use: 'add', favoured: true, words: WORDS }];
  const family = presetRules('wordspiel', 'family');
  const rules = { ...family, spellingWords: true, dictionary: { ...family.dictionary, lists } };
  rig.host.must({ type: 'set-rules', rules: rules as HouseRules });
  return rig;
}

const cardsOf = (device: Device) => device.view.game as WordSpielView;
const wordOf = (device: Device) =>
  (device.must({ type: 'spelling-word', voice: true }) as SpellingWord).word;
const backwards = (word: string) => [...word].reverse().join('');
const spell = (device: Device, word: string) => device.must(device.moving({ type: 'spell', word }));

/** Two people at the first turn, which is `first`'s. */
function begun() {
  const rig = withList();
  const both = [rig.host, rig.join('Ben')];
  rig.start();
  for (const each of both) each.must(each.moving({ type: 'ready' }));
  const seat = cardsOf(rig.host).active!;
  const attempt = () => attemptsAt(rig.saved)[seat]!;
  return { rig, first: both[seat]!, second: both[1 - seat]!, seat, attempt };
}

test('each hand is a list word and five other cards, and no view holds a word', () => {
  const { first, second } = begun();
  const sent = JSON.stringify([first.received, second.received]);
  for (const word of WORDS) expect(sent).not.toContain(word);
  for (const each of [first, second]) {
    const { missing, rest } = pickCards(wordOf(each), cardsOf(each).hand);
    expect([missing, rest.length]).toEqual(['', 5]);
  }
});

test('the deck gains the letters that the words need, however small it is', () => {
  for (const letterCounts of [wordSpielInfo.book.options.letterCounts, { a: 61 }]) {
    const { state } = wordSpiel.setUp({
      options: { ...wordSpielInfo.book.options, letterCounts },
      seats: 6,
      spellingWords: range(6).map(() => ['quizzically']),
      firstDealer: 0,
      random: randomFromSeed(1),
    });
    for (const { hand } of state.players) {
      expect([pickCards('quizzically', hand).missing, hand.length]).toEqual(['', 16]);
    }
    expect(state.pile.length).toBeGreaterThan(0);
  }
});

test('a wrong spelling costs nothing and is private, and the right one goes down whole', () => {
  const { first, second, seat, attempt } = begun();
  const [word, before] = [wordOf(first), cardsOf(first)];
  spell(first, backwards(word));
  spell(first, backwards(word));
  expect(cardsOf(first)).toEqual(before);
  expect(first.view.you.spelling!.wrong).toEqual([backwards(word)]);
  expect(JSON.stringify(second.received)).not.toContain(backwards(word));

  spell(first, word);
  expect(lettersOf(cardsOf(second).line)).toBe(lettersOf(before.line) + word);
  expect(cardsOf(second).active).toBe(1 - seat);
  expect(attempt().tries).toEqual([backwards(word), word]);
  expect(first.refusal({ type: 'spelling-word', voice: true }).code).toBe('spelling.noWord');
});

test('only its own seat may hear a word, or try it, and only on its turn', () => {
  const { rig, second, seat } = begun();
  const screen = rig.join({ token: rig.host.token, role: 'screen' });
  expect(screen.refusal({ type: 'spelling-word', voice: true }).code).toBe('spelling.noWord');
  expect(screen.view.you.spelling).toBeUndefined();
  expect(second.act({ type: 'spelling-help', seat }).ok).toBe(false);
  expect(second.refusal(second.moving({ type: 'spell', word: wordOf(second) })).code).toBe(
    'illegal.notYourTurn',
  );
});

test('help shows the cards and more and more letters, but never all, and outlives a restart', () => {
  const { rig, first, seat, attempt } = begun();
  const word = wordOf(first);
  const starts = range(4).map(() => {
    first.must({ type: 'spelling-help', seat });
    return first.view.you.spelling!.help!.start;
  });
  const half = word.slice(0, Math.ceil(word.length / 2));
  expect(starts).toEqual([word[0], half, word.slice(0, -2), word.slice(0, -2)]);
  rig.restart();
  const back = rig.join({ token: first.token });
  expect(back.view.you.spelling!.help!.cards).toHaveLength(word.length);
  rig.host.must({ type: 'resume' });
  spell(back, word);
  expect(markOf(attempt())).toBe('with-help');
});

test.each(['check', 'define'] as const)(
  '%s counts as help for the word, and not for any',
  (type) => {
    const { first, attempt } = begun();
    first.must({ type, word: 'cat' });
    expect(attempt().helped).toBe(false);
    first.must({ type, word: wordOf(first).toUpperCase() });
    expect(attempt().helped).toBe(true);
  },
);

test.each(['check', 'define'] as const)('%s counts as help for a misspelling too', (type) => {
  const { first, attempt } = begun();
  first.must({ type, word: wordOf(first).replace(/(?<=..)./, 'z') });
  expect(attempt().helped).toBe(true);
});

test('a word whose card was swapped away is spent, and stays untried', () => {
  const { rig, second, seat } = begun();
  const { picked } = pickCards(wordOf(second), cardsOf(second).hand);
  for (const { id } of picked.slice(0, 3)) second.must(second.moving({ type: 'swap', card: id }));
  expect(second.view.you.spelling!.stage).toBe('spent');
  expect(attemptsAt(rig.saved)[1 - seat]!.tries).toEqual([]);
});

test('the rule cannot start without a spelling list', () => {
  const rig = withList([]);
  rig.join('Ben');
  expect(rig.host.refusal({ type: 'start' }).code).toBe('spelling.needsList');
});

test.each([[['year']], [['week', 'year']]])('a list that is too long is named, in %s', (lists) => {
  const rig = withList();
  const words = Array(MAX_SPELLING_WORDS + 1).fill('cat');
  rig.lists.push({ id: 'year', name: 'Year', use: 'add', favoured: true, words });
  const { rules } = rig.host.view.table;
  rig.host.must({
    type: 'set-rules',
    rules: { ...rules, dictionary: { ...rules.dictionary, lists } },
  });
  rig.join('Ben');
  expect(rig.host.refusal({ type: 'start' })).toEqual({
    code: 'lessonList.tooMany',
    values: { name: 'Year', count: 401, most: 400 },
  });
});

test('a later miss does not take the last round from an earlier one', () => {
  const rig = withList();
  rig.host.must({ type: 'add-bot', level: 'easy' });
  rig.start();
  let state = structuredClone(rig.saved.match!.cards) as WordSpielState;
  const planned = ['one', 'two', 'three', 'four', 'five'];
  state.spelling![0]!.words = planned;
  for (const round of [3, 4]) state = spellingRule.bringBack({ ...state, round }, 0).state;
  expect(state.spelling![0]!.words.slice(0, 5)).toEqual(['one', 'two', 'three', 'four', 'three']);
});

test('against a bot, a missed word comes back once, and the coach passes over the spelling', async () => {
  const rig = withList();
  const ana = rig.host;
  ana.must({ type: 'add-bot', level: 'hard' });
  seatBots({ table: rig.table, clock: rig.clock, random: randomFromSeed(1) });
  rig.start();
  const dealt: string[] = [];
  while (ana.view.table.phase === 'playing') {
    if (!ana.match.awaited.some(({ seat }) => seat === 0)) rig.wait(1);
    else if (cardsOf(ana).active !== 0) ana.must(ana.moving({ type: 'ready' }));
    else if (ana.view.you.spelling!.stage === 'laid') {
      ana.must(ana.moving({ type: 'draw', choice: 'place' }));
    } else {
      const word = wordOf(ana);
      dealt.push(word);
      if (word === dealt[0]) spell(ana, backwards(word));
      spell(ana, word);
    }
  }
  expect(dealt.map((word) => word === dealt[0])).toEqual([true, false, true, false, false]);
  expect(attemptsAt(rig.saved).map(({ word }) => word)).toEqual(dealt);

  const record = rig.records.at(-1)!;
  const whole = (turn: number) => WORDS.includes(record.turns[turn]!.played?.word ?? '');
  expect(range(record.turns.length).filter(whole)).toHaveLength(10);
  const { chances, decisions } = await analyse(record, rig.table.dictionary());
  expect(chances).toBeNull();
  expect(decisions.length).toBeGreaterThan(0);
  expect(
    decisions.filter(({ turn, seat }) => whole(turn) && record.turns[turn]!.seat === seat),
  ).toEqual([]);
});
