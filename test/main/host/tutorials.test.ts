import { readdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '@main/net/limits';
import { addWordList } from '@main/storage/word-lists';
import { presetRules } from '@shared/games/house-rules';
import { lettersOf } from '@shared/games/cards';
import { GAME_IDS, type GameId } from '@shared/games';
import { tutorialPath, SOCKET_PATH } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { nextAction } from '../../support/simple-player';

async function hosted() {
  const clock = new FakeClock();
  const host = await startTestHost({ clock });
  onTestFinished(host.stop);

  async function learn(game: GameId, name = 'Sam') {
    const learner = await new TestClient(host.port, {}, tutorialPath(game)).join({ name });
    await learner.until((view) => view.game);
    return learner;
  }

  /** Lets the bot think. The question keeps the socket alive, and its answer follows any update. */
  async function wait(learner: TestClient) {
    clock.advance(5000);
    await learner.must({ type: 'check', word: 'cat' });
  }
  return { host, clock, learn, wait };
}

describe('a guest’s tutorial', () => {
  it.each(GAME_IDS)('of %s deals each learner the same cards against a bot', async (game) => {
    const { learn } = await hosted();
    const [sam, ben] = await Promise.all([learn(game), learn(game, 'Ben')]);
    expect(sam.view.table.rules).toMatchObject({ game, hints: 'free', turnSeconds: 'off' });
    expect(sam.view.table.rules.options).toEqual(presetRules(game).options);
    expect(sam.view.table.seats).toMatchObject([{ name: 'Sam', bot: null }, { bot: 'easy' }]);
    expect(lettersOf(ben.view.game!.hand)).toBe(lettersOf(sam.view.game!.hand));
    expect(ben.view.table.match?.id).not.toBe(sam.view.table.match?.id);
  });

  it('is in the language that the learner asks for, whatever the table plays', async () => {
    const { host } = await hosted();
    const client = new TestClient(host.port, {}, tutorialPath('spellitony', 'es'));
    const learner = await client.join({ name: 'Sam' });
    await learner.until((view) => view.game);
    expect(learner.view.table.rules.dictionary.language).toBe('es');
    expect([...lettersOf(learner.view.game!.hand)]).toEqual(expect.arrayContaining([...'gato']));
  });

  it('confirms no word while one is to be spelled at the real table', async () => {
    const { host, learn } = await hosted();
    const details = { name: 'Week 1', use: 'add', favoured: true } as const;
    const rules = { ...presetRules('wordspiel', 'family'), spellingWords: true };
    rules.dictionary.lists = [valueOf(addWordList(host.database, details, ['separate'])).id];
    const ana = await TestClient.join(host.port, { name: 'Ana', token: host.hostToken });
    await TestClient.join(host.port, { name: 'Sam' });
    await ana.must({ type: 'set-rules', rules });
    await ana.must({ type: 'start' });

    const learner = await learn('wordspiel');
    const check = { type: 'check', word: 'separate' } as const;
    for (const query of [check, { type: 'define', word: 'separate' } as const]) {
      expect(await learner.act(query)).toMatchObject({ why: { code: 'spelling.noLookingUp' } });
    }
    await ana.must({ type: 'end-game' });
    await learner.must(check);
  });

  it('is played to its end without a trace at the table or on the disk', async () => {
    const { host, learn, wait } = await hosted();
    await TestClient.join(host.port, { name: 'Sam' });
    const changed = vi.fn();
    host.hosted.onChange(changed);
    const files = () => readdirSync(host.dataDir, { recursive: true });
    const before = files();

    const sam = await learn('spellitony');
    while (sam.view.table.phase === 'playing') {
      const action = nextAction(sam.view);
      await (action ? sam.must(action) : wait(sam));
    }
    expect(sam.view.table.phase).toBe('over');
    expect(changed).not.toHaveBeenCalled();
    expect(files()).toEqual(before);
  });

  it('gives the learner none of a host’s powers, and a token that opens no other table', async () => {
    const { host, learn } = await hosted();
    const sam = await learn('wordspiel');
    expect(sam.view.you.host).toBeNull();
    expect(await sam.act({ type: 'end-game' })).toMatchObject({ ok: false });
    await expect(TestClient.join(host.port, { token: sam.token })).rejects.toThrow('unknown-token');
  });

  it('stops its clock and its bot when the socket closes', async () => {
    const { clock, learn } = await hosted();
    const idle = clock.waiting;
    const sam = await learn('spellitony');
    expect(clock.waiting).toBeGreaterThan(idle);
    await sam.close();
    await expect.poll(() => clock.waiting).toBe(idle);
  });

  it('is refused while too many are under way, and the table still lets people in', async () => {
    const { host, learn } = await hosted();
    const learners = await Promise.all(
      Array.from({ length: LIMITS.tutorials.perAddress }, () => learn('wordspiel')),
    );
    await expect(learn('wordspiel')).rejects.toHaveProperty(
      'farewell.why.code',
      'net.tutorialsFull',
    );
    expect((await TestClient.join(host.port, { name: 'Ben' })).view.you.seats).toEqual([0]);

    await learners[0]!.close();
    await vi.waitFor(() => learn('wordspiel'));
  });

  it('is refused to another site’s page, and for a game that there is not', async () => {
    const { host } = await hosted();
    const origin = 'http://elsewhere.example';
    const foreign = new TestClient(host.port, { origin }, tutorialPath('wordspiel'));
    await foreign.closed;
    expect(foreign.received).toEqual([]);

    const chess = new TestClient(host.port, {}, `${SOCKET_PATH}?tutorial=chess`);
    expect(await chess.closed).toMatchObject({ cause: 'closed' });
    expect(chess.all('greeting')).toEqual([]);
  });
});
