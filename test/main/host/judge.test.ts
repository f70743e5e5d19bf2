import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { updateSettings } from '@main/storage/settings';
import type { Call } from '@shared/api';
import { presetRules } from '@shared/games/house-rules';
import { MAX_TYPED_HAND } from '@shared/text';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { HostClient } from '../../support/host-client';

function rowsOf(file: string) {
  const lines = readFileSync(`test/fixtures/cases/${file}`, 'utf8').trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

async function hosting() {
  const host = await startTestHost({ clock: new FakeClock() });
  onTestFinished(host.stop);
  return { host, window: await HostClient.enter(host.port, host.hostToken) };
}

async function atHome() {
  const { host, window } = await hosting();
  await window.call({ type: 'stop-hosting', save: false });
  return { host, window };
}

async function refusalOf(client: TestClient, call: Call) {
  const result = await client.act(call);
  return result.ok ? null : result.why.code;
}

const cardsOf = (board: string, hand: string, game: 'wordspiel' | 'spellitony' = 'wordspiel') =>
  ({ type: 'judge-cards', game, cards: { board, hand } }) as const;

describe('the judge on Home', () => {
  it('agrees with the labelled words of each language', async () => {
    const { window } = await atHome();
    const cases = [
      ...rowsOf('verdicts.tsv').map((row) => ['en', ...row]),
      ...rowsOf('language-verdicts.tsv').slice(1),
    ];
    const wrong = [];
    for (const [language, word, expected] of cases) {
      const { wordspiel } = await window.call({ type: 'judge-word', word, language } as never);
      if ((wordspiel.status === 'listed') !== (expected === 'ok')) wrong.push(word);
    }
    expect(cases.length).toBeGreaterThan(50);
    expect(wrong).toEqual([]);
  });

  it.each([
    ['London', 'verdict.name'],
    ['dont', 'verdict.contraction'],
    ['don’t', 'verdict.apostrophe'],
    ['ASAP', 'verdict.acronym'],
    ['a', 'verdict.tooShort'],
    ['zzxq', 'verdict.unknown'],
  ])('says why %s is allowed in neither game', async (word, code) => {
    const { window } = await atHome();
    const refused = { why: { code } };
    expect(await window.call({ type: 'judge-word', word })).toMatchObject({
      wordspiel: refused,
      spellitony: refused,
    });
  });

  it('tells the games apart, and goes by the saved dictionary', async () => {
    const { host, window } = await atHome();
    expect(await window.call({ type: 'judge-word', word: 'dept' })).toMatchObject({
      wordspiel: { status: 'listed' },
      spellitony: { why: { code: 'verdict.abbreviation' } },
    });

    const book = presetRules('wordspiel');
    const wordspiel = { ...book, dictionary: { ...book.dictionary, spelling: 'uk' } };
    updateSettings(host.database, { rules: { wordspiel } } as never);
    expect(await window.call({ type: 'judge-word', word: 'color' })).toMatchObject({
      wordspiel: { why: { code: 'verdict.usSpelling' } },
    });
  });

  it('leads in steps to an easy word', async () => {
    const { window } = await atHome();
    expect(await window.call(cardsOf('ZC', 'ATQ'))).toEqual([
      { step: 'exists' },
      { step: 'start', length: 3, start: 'ca' },
      { step: 'word', word: 'cat' },
    ]);
    const reworked = await window.call(cardsOf('quiz', 'ck', 'spellitony'));
    expect(reworked.at(-1)).toEqual({ step: 'word', word: 'quick' });
    const opening = await window.call(cardsOf('', 'zoo', 'spellitony'));
    expect(opening.at(-1)).toEqual({ step: 'word', word: 'zoo' });
    expect(await window.call(cardsOf('z', 'qv'))).toEqual([{ step: 'none-easy' }]);
  });

  it('refuses cards that are missing, not letters, or too many', async () => {
    const { window } = await atHome();
    expect(await refusalOf(window, cardsOf('', 'cat'))).toBe('refused.cardsMissing');
    expect(await refusalOf(window, cardsOf('c', ''))).toBe('refused.cardsMissing');
    expect(await refusalOf(window, cardsOf('c', '??**'))).toBe('verdict.notLetters');
    expect(await refusalOf(window, cardsOf('c', 'a'.repeat(MAX_TYPED_HAND)))).toBeNull();
    expect(await refusalOf(window, cardsOf('c', 'a'.repeat(MAX_TYPED_HAND + 1)))).not.toBeNull();
  });

  it('gives no hint to anybody while a table is open', async () => {
    const { host, window } = await hosting();
    const seated = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
    const guest = await TestClient.join(host.port, { name: 'Ben' });
    expect(await refusalOf(window, cardsOf('c', 'at'))).toBe('refused.hintAtTable');
    expect(await refusalOf(seated, cardsOf('c', 'at'))).toBe('refused.hintAtTable');
    expect(await refusalOf(guest, cardsOf('c', 'at'))).toBe('refused.hostOnly');
  });
});
