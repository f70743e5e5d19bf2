import { afterEach, describe, expect, test } from 'vitest';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed } from '@main/engine/random';
import type { Clock } from '@main/runtime/clock';
import type { BotTable } from '@main/table/ports';
import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import { lettersOf } from '@shared/games/cards';
import type { PlayAction } from '@shared/protocol/client-messages';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import { refuse } from '@shared/outcome';
import type { TableView } from '@shared/protocol/views';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, type TestHost } from '../../support/host';
import { nextAction } from '../../support/simple-player';
import { dictionaryOf } from './sights';

let host: TestHost;
afterEach(() => host.stop());

/** A real table whose host, Ann, sits in seat 0 unless she only watches. */
async function startGame(rules: HouseRules, bots: readonly BotLevel[], { watching = false } = {}) {
  const clock = new FakeClock();
  host = await startTestHost({ clock, seed: 4 });
  const place = watching ? { role: 'spectator' as const } : { name: 'Ann' };
  const ann = await TestClient.join(host.port, { token: host.hostToken, ...place });
  await ann.must({ type: 'set-rules', rules });
  await ann.must({ type: 'set-bot-speed', speed: 'relaxed' });
  for (const level of bots) await ann.must({ type: 'add-bot', level });
  await ann.must({ type: 'set-dealer', seatId: host.view().seats.at(-1)!.seatId });
  await ann.must({ type: 'start' });

  const events = new Map<number, string>();
  host.hosted.onChange(() => host.view().match?.log.forEach(({ n, type }) => events.set(n, type)));
  return { clock, ann, happened: () => [...events.values()] };
}

function shortRules(game: GameId, turnSeconds: HouseRules['turnSeconds']) {
  const rules = presetRules(game, 'quick');
  return { ...rules, turnSeconds };
}

/** Ann's first turn of WordSpiel against one bot. */
async function annsTurn(turnSeconds: HouseRules['turnSeconds'] = 'off') {
  const game = await startGame(shortRules('wordspiel', turnSeconds), ['easy']);
  await game.ann.must(nextAction(game.ann.view)!);
  game.clock.advance(2500);
  await game.ann.until((view) => view.game?.active === 0);
  return game;
}

/** Plays the line's last card and her whole hand, as they lie. */
function playNonsense(ann: TestClient) {
  const { line, hand } = ann.view.game as WordSpielView;
  const move = { type: 'play', word: lettersOf([...line.slice(-1), ...hand]) };
  return ann.must({ type: 'move', seat: 0, turn: ann.view.table.match!.turn, move });
}

const match = () => host.view().match!;
const awaitedSeats = () => match().awaited.map(({ seat }) => seat);

describe('at a real table', () => {
  test.each(GAME_IDS)('four bots finish %s, always inside a one-second clock', async (game) => {
    const rules = shortRules(game, 1);
    const { clock, ann, happened } = await startGame(rules, BOT_LEVELS, { watching: true });
    await ann.close();
    clock.advance(30 * 60_000);
    expect(host.view().phase).toBe('over');
    expect(happened()).toContain('game-over');
    expect(happened()).not.toContain('timed-out');
  });

  test('a bot leaves time to read and challenge a word before it moves', async () => {
    const { clock, ann } = await annsTurn();
    await ann.must(nextAction(ann.view)!);
    clock.advance(3400);
    expect(match().openWord).toMatchObject({ seat: 0 });
    expect(awaitedSeats()).toEqual([1]);
    clock.advance(1700);
    expect(awaitedSeats()).toEqual([0]);
  });

  test('a bot challenges nonsense before the wait for it is over', async () => {
    const { clock, ann } = await annsTurn();
    await playNonsense(ann);
    clock.advance(2500);
    expect(match().openWord?.dispute).toMatchObject({ stage: 'appeal', challenger: 1 });
  });

  test('a bot that takes a seat mid-dispute gives the word up, plays on, and hands it back', async () => {
    const { clock, ann, happened } = await annsTurn();
    await playNonsense(ann);
    clock.advance(2500);
    const { seatId } = host.view().seats[0]!;
    await ann.must({ type: 'set-bot', seatId, level: 'hard' });
    clock.advance(1500);
    expect(happened()).toContain('word-refused');

    const { turn } = match();
    clock.advance(10_000);
    expect(match().turn).toBeGreaterThan(turn + 1);
    await ann.must({ type: 'set-bot', seatId, level: null });
    clock.advance(600_000);
    expect(awaitedSeats()).toContain(0);
  });

  test('a bot waits out a pause, then takes its turn', async () => {
    const { clock, ann } = await annsTurn(60);
    await ann.must(nextAction(ann.view)!);
    await ann.must({ type: 'pause' });
    clock.advance(600_000);
    expect(awaitedSeats()).toEqual([1]);
    await ann.must({ type: 'resume' });
    clock.advance(5000);
    expect(awaitedSeats()).toEqual([0]);
  });
});

describe('at a table that refuses everything', () => {
  /** A bot is given Ann's real first turn, frozen. */
  async function seatStubbornly() {
    const { ann } = await annsTurn();
    let view: TableView = structuredClone(ann.view.table);
    view.seats[0]!.bot = 'expert';
    view.seats[1]!.bot = null;
    const tried: PlayAction[] = [];
    const listeners = new Set<() => void>();
    const table: BotTable = {
      view: () => view,
      cardsFor: (seat) => (seat === 0 ? ann.view.game : expect.unreachable('It peeked.')),
      spellingWordFor: () => undefined,
      dictionary: () => dictionaryOf(),
      actAsBot: (action) => (tried.push(action), refuse('No.')),
      onChange: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    };

    const time = new FakeClock();
    const timers = new Set<object>();
    const clock: Clock = {
      now: () => time.now(),
      timeOfDay: () => time.timeOfDay(),
      after(ms, callback) {
        const cancel = time.after(ms, () => (timers.delete(cancel), callback()));
        timers.add(cancel);
        return () => (timers.delete(cancel), cancel());
      },
    };
    const stop = seatBots({ table, clock, random: randomFromSeed(1) });
    const pause = () => {
      view = { ...view, match: { ...view.match!, pause: { cause: 'host', message: '' } } };
      for (const listener of listeners) listener();
    };
    return { time, timers, tried, listeners, stop, pause };
  }

  test('a bot falls back to a move with no word, and then tries again slowly', async () => {
    const { time, tried } = await seatStubbornly();
    time.advance(2500);
    expect(tried).toMatchObject([{ move: { type: 'play' } }, { move: { type: 'draw' } }]);
    time.advance(10_000);
    expect(tried).toHaveLength(6);
  });

  test.each(['pause', 'stop'] as const)('a %s leaves no timer', async (how) => {
    const seated = await seatStubbornly();
    expect(seated.timers.size).toBe(1);
    seated[how]();
    expect(seated.timers.size).toBe(0);
    expect(seated.listeners.size).toBe(how === 'stop' ? 0 : 1);
  });
});
