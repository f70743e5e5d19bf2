import { cpSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { savedGames } from '@main/host/saved-games';
import { listGames, readGame } from '@main/storage/score-book';
import type { Table } from '@main/table/table';
import type { HouseRules, RulesOf } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import type { RealWordSpielMove } from '@shared/games/wordspiel/real-cards';
import type { Action } from '@shared/protocol/client-messages';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { HostClient } from '../../support/host-client';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

const [ANA, BEN, CLEO] = [0, 1, 2];
const players = ['Ana', 'Ben', 'Cleo'];

async function openHost(options: Parameters<typeof startTestHost>[0] = {}) {
  const clock = new FakeClock();
  const host = await startTestHost({ clock, ...options });
  onTestFinished(host.stop);
  return { host, clock, window: await HostClient.enter(host.port, host.hostToken) };
}

async function kitchenTable(rounds = 5) {
  const { host, clock, window } = await openHost();
  const book = await window.call({ type: 'real-cards-rules', game: 'wordspiel' });
  const rules = { ...book, options: { ...book.options, rounds } } as HouseRules;
  await window.call({ type: 'host-real-cards', tableName: 'Kitchen', players, rules });
  const laptop = await TestClient.join(host.port, { token: host.hostToken });
  const saved = () =>
    listGames(host.database).map(({ id }) => valueOf(readGame(host.database, id)));
  return { host, clock, window, laptop, saved };
}

const matchOf = (device: TestClient) => device.view.table.match!;
const timerOf = (device: TestClient) => matchOf(device).awaited[0]?.clock;

function moveBy(device: TestClient, move: RealWordSpielMove, seat?: number): Action {
  const { turn, awaited } = matchOf(device);
  return { type: 'move', seat: seat ?? awaited[0]?.seat ?? 0, turn, move };
}

async function enter(device: TestClient, ...moves: RealWordSpielMove[]) {
  for (const move of moves) await device.must(moveBy(device, move));
}

async function refusalOf(device: TestClient, action: Action) {
  const result = await device.act(action);
  return result.ok ? null : result.why.code;
}

const score = (...cardsLeft: number[]) => ({ kind: 'score-round', cardsLeft }) as const;
const [BEGIN, END_TURN, UNDO] = [
  { kind: 'begin' },
  { kind: 'end-turn' },
  { kind: 'undo' },
] as const;

describe('a game of WordSpiel with real cards', () => {
  it('has five rounds, moves the deal left, and is won by the lowest, who may be two', async () => {
    const { laptop, saved } = await kitchenTable();
    expect(laptop.view).toMatchObject({ game: null, you: { seats: [ANA, BEN, CLEO] } });
    await enter(laptop, { kind: 'set-dealer', seat: BEN });

    const rounds = [
      { dealer: BEN, first: CLEO, next: ANA, left: [0, 3, 4] },
      { dealer: CLEO, first: ANA, next: BEN, left: [2, 0, 1] },
      { dealer: ANA, first: BEN, next: CLEO, left: [5, 6, 0] },
      { dealer: BEN, first: CLEO, next: ANA, left: [0, 1, 2] },
      { dealer: CLEO, first: ANA, next: BEN, left: [1, 0, 1] },
    ];
    for (const [index, { dealer, first, next, left }] of rounds.entries()) {
      expect(laptop.view.realCards).toMatchObject({ phase: 'dealing', round: index + 1, dealer });
      await enter(laptop, BEGIN);
      expect(laptop.view.realCards?.active).toBe(first);
      await enter(laptop, END_TURN);
      expect(laptop.view.realCards?.active).toBe(next);
      await enter(laptop, { kind: 'end-round' });
      expect(matchOf(laptop).awaited).toEqual([]);
      await enter(laptop, score(...left));
    }

    const sheet = { totals: [8, 10, 8], leaders: [ANA, CLEO] };
    expect(laptop.view.table).toMatchObject({ phase: 'over', match: { sheet } });
    expect(saved()).toMatchObject([{ rules: { realCards: true }, sheet, turns: [] }]);
    expect(saved()[0]?.players.every(({ personId }) => personId)).toBe(true);
  });

  it('refuses an entry that does not fit, and whatever needs dealt cards', async () => {
    const { laptop } = await kitchenTable();
    const refusal = (move: RealWordSpielMove) => refusalOf(laptop, moveBy(laptop, move));
    expect(await refusal(UNDO)).toBe('refused.nothingToUndo');
    expect(await refusal(END_TURN)).toBe('refused.notAwaited');
    expect(await refusal(score(0, 1))).toBe('refused.notAMove');
    expect(await refusal(score(0, 1, -1))).toBe('refused.notAMove');
    expect(await refusal({ ...score(0, 1, 2), round: 1 })).toBe('refused.lateMove');
    expect(await refusal({ kind: 'give-turn', seat: 3 })).toBe('refused.noSuchSeat');
    await enter(laptop, BEGIN);
    expect(await refusal(BEGIN)).toBe('refused.lateMove');
    expect(await refusal({ kind: 'set-dealer', seat: ANA })).toBe('refused.lateMove');

    const dealtOnly: Action[] = [
      { type: 'hint', seat: ANA },
      { type: 'skip', seat: ANA, turn: matchOf(laptop).turn },
      { type: 'set-bot', seatId: laptop.view.table.seats[0]!.seatId, level: 'easy' },
      { type: 'to-lobby' },
    ];
    for (const action of dealtOnly) {
      expect(await refusalOf(laptop, action)).toBe('refused.notWithRealCards');
    }
  });

  it('can be told to finish with the present round', async () => {
    const { laptop } = await kitchenTable();
    await enter(laptop, score(0, 1, 2), BEGIN);
    await laptop.must({ type: 'finish-after-round' });
    expect(laptop.view.realCards).toMatchObject({ phase: 'turn', rounds: 2 });
    await enter(laptop, score(3, 0, 1));
    expect(laptop.view.table).toMatchObject({ phase: 'over', match: { endedEarly: false } });
  });

  it('is played again by the same people, and a guest stays a watcher', async () => {
    const { host, laptop, saved } = await kitchenTable(1);
    await TestClient.join(host.port, { name: 'Dev' });
    await enter(laptop, score(0, 1, 2));
    await laptop.must({ type: 'start' });
    expect(laptop.view.table.seats.map(({ name }) => name)).toEqual(players);
    expect(laptop.view.realCards).toMatchObject({ phase: 'dealing', entries: 0 });
    expect(saved()).toHaveLength(1);
  });
});

describe('the timer', () => {
  it('stops for a pause, and at its end waits for somebody to tap', async () => {
    const { clock, laptop } = await kitchenTable();
    await enter(laptop, BEGIN);
    expect(timerOf(laptop)).toEqual({ msLeft: 60_000, msTotal: 60_000, running: true });
    clock.advance(20_000);
    await laptop.must({ type: 'pause' });
    clock.advance(300_000);
    await laptop.must({ type: 'resume' });
    expect(timerOf(laptop)).toMatchObject({ msLeft: 40_000, running: true });

    const lateTap = moveBy(laptop, END_TURN);
    clock.advance(300_000);
    await laptop.until(({ realCards }) => realCards?.isTimeUp);
    expect(laptop.view.realCards?.active).toBe(ANA);
    expect(timerOf(laptop)).toMatchObject({ msLeft: 0, running: false });
    expect(matchOf(laptop).log.filter(({ type }) => type === 'timed-out')).toHaveLength(1);

    await laptop.must(lateTap);
    expect(laptop.view.realCards).toMatchObject({ active: BEN, isTimeUp: false });
    expect(timerOf(laptop)).toMatchObject({ msLeft: 60_000, running: true });
  });

  it('runs on through a correction, and starts afresh when a turn is given', async () => {
    const { clock, laptop } = await kitchenTable();
    await enter(laptop, score(0, 1, 2), BEGIN);
    clock.advance(15_000);
    await enter(laptop, { ...score(0, 1, 3), round: 1 });
    expect(timerOf(laptop)).toMatchObject({ msLeft: 45_000, running: true });
    await laptop.must({ type: 'pause' });
    await enter(laptop, { kind: 'give-turn', seat: BEN });
    expect(timerOf(laptop)).toMatchObject({ msLeft: 60_000, running: true });
  });
});

describe('putting an entry right', () => {
  it('undoes every kind, one by one, from the end of the game to its start', async () => {
    const { laptop, saved } = await kitchenTable(2);
    const shown = () => [laptop.view.table.phase, laptop.view.realCards, matchOf(laptop).sheet];
    const moves: RealWordSpielMove[] = [
      { kind: 'set-dealer', seat: ANA },
      BEGIN,
      END_TURN,
      { kind: 'give-turn', seat: BEN },
      { kind: 'end-round' },
      score(0, 1, 2),
      { ...score(0, 4, 2), round: 1 },
      score(1, 0, 1),
      { ...score(9, 0, 1), round: 2 },
    ];
    const before = [];
    for (const move of moves) {
      before.unshift([shown(), saved().map(({ sheet }) => sheet)]);
      await enter(laptop, move);
    }
    for (const expected of before) {
      await enter(laptop, UNDO);
      expect([shown(), saved().map(({ sheet }) => sheet)]).toEqual(expected);
    }
  });

  it('changes the winner in the score book, which has the game only while it is over', async () => {
    const { laptop, saved } = await kitchenTable(1);
    await enter(laptop, score(0, 1, 2), UNDO);
    expect(saved()).toEqual([]);
    await enter(laptop, score(0, 1, 3), { ...score(1, 0, 3), round: 1 });
    expect(saved()).toMatchObject([{ sheet: { totals: [1, 0, 3], leaders: [BEN] } }]);
    expect(matchOf(laptop).log.at(-1)).toMatchObject({ type: 'game-over', winners: [BEN] });
  });

  it('leaves the timer running when a correction is undone, and counts a double tap once', async () => {
    const { laptop, clock } = await kitchenTable();
    await enter(laptop, score(0, 1, 2), BEGIN, { ...score(0, 5, 2), round: 1 });
    clock.advance(20_000);
    const tap = moveBy(laptop, { ...UNDO, entry: 3 });
    await laptop.must(tap);
    expect(await refusalOf(laptop, tap)).toBe('refused.lateMove');
    expect([matchOf(laptop).sheet.totals, timerOf(laptop)?.msLeft]).toEqual([[0, 1, 2], 40_000]);
  });

  it('saves a word that was let stand as nobody’s, when it may be either player’s', async () => {
    const { laptop, saved } = await kitchenTable(1);
    await enter(laptop, BEGIN, END_TURN);
    await laptop.must({ type: 'end-challenge', stands: 'zorb' });
    await enter(laptop, score(0, 1, 2));
    expect(saved()[0]?.sheet.votedWords).toEqual([{ seat: null, word: 'zorb' }]);
  });

  it('takes back a finish between rounds, and keeps the last score', async () => {
    const { laptop, saved } = await kitchenTable();
    await enter(laptop, score(0, 1, 2));
    await laptop.must({ type: 'finish-after-round' });
    expect(saved()).toHaveLength(1);
    await enter(laptop, UNDO);
    expect(laptop.view.realCards).toMatchObject({ phase: 'dealing', round: 2, rounds: 5 });
    expect(matchOf(laptop)).toMatchObject({ finishing: false, sheet: { totals: [0, 1, 2] } });
    expect(saved()).toEqual([]);
  });

  it('takes back an early end and nothing more, even with a double tap', async () => {
    const { laptop, saved } = await kitchenTable();
    await enter(laptop, score(0, 1, 2));
    await laptop.must({ type: 'end-game' });
    expect(saved()).toMatchObject([{ endedEarly: true }]);
    const tap = moveBy(laptop, UNDO);
    await Promise.all([laptop.act(tap), laptop.act(tap)]);
    expect(laptop.view.table).toMatchObject({
      phase: 'playing',
      match: { sheet: { totals: [0, 1, 2] } },
    });
    expect(saved()).toEqual([]);
  });
});

describe('a phone', () => {
  async function withBensPhone() {
    const table = await kitchenTable();
    await enter(table.laptop, BEGIN);
    const phone = await TestClient.join(table.host.port, { role: 'spectator' });
    const { seatId } = phone.view.table.seats[BEN]!;
    await phone.must({ type: 'follow-seat', seatId });
    expect(phone.view.you).toMatchObject({ follows: seatId, seats: [], host: null });
    expect(phone.view.you.personIds).toBeUndefined();
    return { ...table, phone };
  }

  it('ends its own turn, and does nothing else', async () => {
    const { laptop, phone } = await withBensPhone();
    const refusal = (move: RealWordSpielMove, seat: number) =>
      refusalOf(phone, moveBy(phone, move, seat));
    expect(await refusal(END_TURN, ANA)).toBe('refused.notYourSeat');
    expect(await refusal(END_TURN, BEN)).toBe('refused.notAwaited');
    await enter(laptop, END_TURN);
    await phone.until(({ realCards }) => realCards?.active === BEN);
    for (const move of [UNDO, score(1, 0, 1), { kind: 'end-round' } as const]) {
      expect(await refusal(move, BEN)).toBe('refused.hostOnly');
    }
    await laptop.must({ type: 'pause' });
    expect(await refusal(END_TURN, BEN)).toBe('refused.paused');
    await laptop.must({ type: 'resume' });
    expect(await refusal(END_TURN, BEN)).toBeNull();
    expect(phone.view.realCards?.active).toBe(CLEO);
  });

  it('ends one turn when it and the laptop are both tapped twice', async () => {
    const { laptop, phone } = await withBensPhone();
    await enter(laptop, END_TURN);
    const tap = moveBy(laptop, END_TURN);
    const results = await Promise.all([phone, phone, laptop, laptop].map((each) => each.act(tap)));
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    expect(laptop.view.realCards?.active).toBe(CLEO);
  });

  it('leaves the timer running when every device drops, and comes back as Ben’s', async () => {
    const { host, clock, laptop, phone } = await withBensPhone();
    await enter(laptop, END_TURN);
    const screen = await TestClient.join(host.port, { role: 'screen' });
    await Promise.all([phone.close(), laptop.close()]);
    const table = host.app.host!.hosted as Table;
    await expect.poll(() => table.view().spectators).toEqual([]);
    clock.advance(60_000);
    await screen.until(({ realCards }) => realCards?.isTimeUp);

    const back = await TestClient.join(host.port, { token: phone.token, role: 'spectator' });
    await enter(back, END_TURN);
    expect(back.view.realCards?.active).toBe(CLEO);
  });
});

describe('the host', () => {
  it('loses no entry when it is killed, and can still undo them', async () => {
    const { host, laptop } = await kitchenTable();
    await enter(laptop, score(0, 1, 2), BEGIN, END_TURN, { ...score(0, 5, 2), round: 1 });
    // The folder as a kill would leave it, with nothing closed.
    const dataDir = tempFolder();
    cpSync(host.dataDir, dataDir, { recursive: true });
    const [unfinished] = savedGames(testDatabase(dataDir)).games;
    expect(unfinished).toMatchObject({ players, realCards: true });

    const { host: next } = await openHost({ dataDir, table: { resume: unfinished!.tableId } });
    const back = await TestClient.join(next.port, { token: next.hostToken });
    expect(back.view.realCards).toEqual(laptop.view.realCards);
    expect(matchOf(back)).toMatchObject({
      pause: { cause: 'restored' },
      sheet: { totals: [0, 5, 2] },
    });
    await enter(back, UNDO);
    expect(matchOf(back).sheet.totals).toEqual([0, 1, 2]);
  });

  it('keeps counts that were tapped in when it is killed, for that round alone', async () => {
    const { host, laptop } = await kitchenTable();
    const count: RealWordSpielMove = { kind: 'count', cardsLeft: [0, null, 7] };
    await enter(laptop, BEGIN);
    expect(await refusalOf(laptop, moveBy(laptop, count))).toBe('refused.lateMove');
    await enter(laptop, { kind: 'end-round' }, count);
    const dataDir = tempFolder();
    cpSync(host.dataDir, dataDir, { recursive: true });

    const { host: next } = await openHost({
      dataDir,
      table: { resume: savedGames(testDatabase(dataDir)).games[0]!.tableId },
    });
    const back = await TestClient.join(next.port, { token: next.hostToken });
    expect(back.view.realCards).toMatchObject({ counted: [0, null, 7], entries: 2 });
    await enter(back, score(0, 2, 7), BEGIN, { kind: 'end-round' });
    expect(back.view.realCards).toMatchObject({ round: 2, counted: [] });
  });

  it('deals the next table, whatever rules it is sent', async () => {
    const { host, window, laptop } = await kitchenTable(2);
    await window.call({ type: 'host-table', tableName: 'Next', mode: 'lan' });
    const dealt = await TestClient.join(host.port, { token: host.hostToken });
    expect(dealt.view.table.rules).toEqual(presetRules('wordspiel'));
    await dealt.must({ type: 'set-rules', rules: laptop.view.table.rules });
    expect(dealt.view.table.rules.realCards).toBeUndefined();
  });

  it('remembers the owner’s own letters for dealt games, and no other rule', async () => {
    const { host, window } = await openHost();
    const book = presetRules('wordspiel') as RulesOf<'wordspiel'>;
    const letterCounts = { ...book.options.letterCounts, a: 7 };
    const options = { ...book.options, letterCounts, rounds: 2 };
    const rules = { ...book, options };
    await window.call({ type: 'host-real-cards', tableName: 'Kitchen', players, rules });

    const remembered = { ...book, options: { ...book.options, letterCounts } };
    expect(await window.call({ type: 'real-cards-rules', game: 'wordspiel' })).toEqual(remembered);
    await window.call({ type: 'host-table', tableName: 'Next', mode: 'lan', game: 'wordspiel' });
    const dealt = await TestClient.join(host.port, { token: host.hostToken });
    expect(dealt.view.table.rules).toEqual(remembered);
  });

  it('keeps the open game when a new one has a blank name', async () => {
    const { window, laptop } = await kitchenTable();
    const { rules } = laptop.view.table;
    const call: Action = { type: 'host-real-cards', tableName: '', players: ['Ana', ' '], rules };
    expect(await refusalOf(window, call)).toBe('refused.blankName');
    await enter(laptop, BEGIN);
  });
});
