import { describe, expect, it } from 'vitest';
import { playGame, randomStates } from '@main/bots/simulation';
import { LEVELS } from '@main/engine/bot-levels';
import { botFor } from '@main/games';
import { GAME_RECORD } from '@main/storage/score-book';
import { summarise } from '@shared/library/summary';
import { currentRules } from '@main/storage/current-rules';
import { analyse } from '@main/library/analysis';
import { Puzzles } from '@main/library/puzzles';
import type { GameRecord } from '@shared/games/game-record';
import { GAME_IDS, type GameId } from '@shared/games';
import { houseRulesSchema } from '@shared/games/schemas';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from '@shared/languages';
import { aheadOfPar, positionAfter } from '@shared/library/puzzle';
import { testLexicon } from '../../support/lexicon';
import { nextAction } from '../../support/simple-player';
import { TableRig } from '../../support/table-rig';

const rulesIn = (language: LanguageId, game: GameId = 'wordspiel') =>
  presetRules(game, 'family', language);
const cards = (letters: string, first = 0) =>
  [...letters].map((letter, at) => ({ id: first + at, letter }));

/** Ana, who hosts, and Ben, both on devices that show every language. */
function tableIn(language: LanguageId, game: GameId = 'wordspiel') {
  const rig = new TableRig(game);
  const ana = (rig.host = rig.join({ token: rig.host.token }));
  const ben = rig.join({ name: 'Ben' });
  ana.must({ type: 'set-rules', rules: rulesIn(language, game) });
  return { rig, ana, ben };
}

/** Ana is to make an opening offer in Spellitony, from these cards. */
function offering(language: LanguageId, hand: string) {
  const table = tableIn(language, 'spellitony');
  table.rig.start();
  const state = table.rig.table.state.match!.cards as { hands: unknown[] };
  state.hands[0] = cards(hand);
  return table;
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  it('has every letter in each of its tables', () => {
    const { alphabet, commonestFirst, shedding, letterCounts, letterValues } = LANGUAGES[language];
    const tables = [Object.keys(letterCounts), Object.keys(letterValues)];
    for (const letters of [commonestFirst, shedding.hardestFirst, ...tables]) {
      expect([...letters].sort()).toEqual(alphabet.toSorted());
    }
  });

  it.each(GAME_IDS)('bots finish %s with listed words, and are coached', async (game) => {
    const rules = presetRules(game, 'quick', language);
    const dictionary = testLexicon().dictionary(rules.dictionary);
    const random = randomStates(3);
    const values = botFor(game).learned;
    const minds = [LEVELS.medium, LEVELS.expert].map((level) => ({
      level,
      values,
      random: random(),
    }));
    const played = playGame({ rules, dictionary, minds, firstDealer: 0, random: random() });

    const words = played.turns.flatMap((turn) => turn.played?.word ?? []);
    expect(words.length).toBeGreaterThan(2);
    expect(words.filter((word) => dictionary.verdict(word).status !== 'listed')).toEqual([]);
    expect((await analyse({ rules, ...played }, dictionary)).decisions).not.toEqual([]);
  });

  it.each(GAME_IDS)('a day’s %s puzzle is solved by its solution', async (game) => {
    const puzzles = new Puzzles((choice) => testLexicon().dictionary(choice));
    const made = await puzzles.make({ game, language, date: '2027-03-01' });
    if (!made.ok) throw new Error(made.why.code);
    const puzzle = made.value;
    const end = positionAfter(puzzle, puzzle.solution);
    expect(end.ok && aheadOfPar(puzzle, end.value.score)).toBe(0);
    expect(puzzle.language ?? 'en').toBe(language);
    for (const word of puzzle.solution) {
      expect(puzzles.check(word, game, language).status).toBe('listed');
    }
  });
});

describe('año is not ano', () => {
  it.each(['año', 'AÑO', 'an\u0303o'])('as the word %j', (word) => {
    const { ana } = offering('es', 'añoxxxx');
    expect(ana.must({ type: 'check', word })).toEqual({ status: 'listed' });
    expect(ana.must({ type: 'check', word: 'ano' })).toMatchObject({ status: 'barred' });
    ana.must(ana.moving({ type: 'offer', word }));
    expect(ana.view.game).toMatchObject({ offer: { word: 'año' } });
  });

  it('as cards', () => {
    const { ana } = offering('es', 'anoxxxx');
    expect(ana.refusal(ana.moving({ type: 'offer', word: 'año' }))).toMatchObject({
      code: 'illegal.lacksLetter',
      values: { word: 'AÑO', letter: 'Ñ' },
    });
  });

  it('as a name', () => {
    const { rig } = tableIn('es');
    const refusalOf = (name: string) => rig.join({ name }).farewell?.cause;
    expect(['Año', 'Ano', 'Fuck'].map(refusalOf)).toEqual([undefined, 'bad-name', 'bad-name']);
  });

  it('though an English table still takes the tilde off', () => {
    const { ana } = offering('en', 'canyonx');
    ana.must(ana.moving({ type: 'offer', word: 'cañyon' }));
    expect(ana.view.game).toMatchObject({ offer: { word: 'canyon' } });
  });
});

describe('the family filter', () => {
  it.each([
    ['es', 'coñazo cabronadas putona culito sarasa', 'cono cabra'],
    ['fr', 'conasse feuj queutards', 'tringle tringles chia'],
  ] as const)('tells rude words from their neighbours in %s', (language, rude, innocent) => {
    const dictionary = testLexicon().dictionary(rulesIn(language).dictionary);
    const barred = `${rude} ${innocent}`
      .split(' ')
      .filter((word) => dictionary.verdict(word).status === 'barred');
    expect(barred).toEqual(rude.split(' '));
  });

  it.each([
    ['es', 'matate chupame puñetero'],
    ['fr', 'pederastie gogol foutaises'],
  ] as const)('never suggests what is allowed but unkind in %s', (language, words) => {
    const dictionary = testLexicon().dictionary(rulesIn(language).dictionary);
    expect(words.split(' ').filter(dictionary.isOfferable)).toEqual([]);
  });

  it('lets in a language’s own given names, though English would not', () => {
    const names = ['Kike', 'Fanny B', 'Kike Fuck', 'Fanny Puta'];
    const refusedIn = (id: LanguageId) =>
      names.filter((name) => testLexicon().isOffensiveName(name, id));
    expect(refusedIn('es')).toEqual(['Kike Fuck', 'Fanny Puta']);
    expect(refusedIn('fr')).not.toContain('Fanny B');
    expect(refusedIn('en')).toEqual(names);
  });
});

describe('true spellings', () => {
  it('say that a dealt word has no accent, where the usual spelling has one', () => {
    const { rig, ana } = offering('es', 'papaxxx');
    const words = [{ word: 'papa', spelling: 'papa', sentence: null }];
    rig.table.state.match!.spelling = { words, attempts: [] };
    ana.must(ana.moving({ type: 'offer', word: 'papa' }));
    expect(ana.view.spellings).toEqual({ papa: 'papa' });
  });

  it('go with a word to those who may see it, and no sooner', () => {
    const { ana, ben } = offering('es', 'arbolxx');
    expect(ana.refusal(ana.moving({ type: 'offer', word: 'arboles' }))).toMatchObject({
      values: { word: 'ÁRBOLES' },
    });
    ana.must(ana.moving({ type: 'offer', word: 'arbol' }));
    expect([ana.view.spellings, ben.view.spellings]).toEqual([{ arbol: 'árbol' }, undefined]);
    ben.must(ben.moving({ type: 'offer', word: null }));
    expect(ben.view.spellings).toEqual({ arbol: 'árbol' });
  });

  it('are told by each look-up, only where they differ', () => {
    const { ana } = tableIn('fr');
    expect(ana.must({ type: 'check', word: 'ECOLE' })).toEqual({
      status: 'listed',
      spelling: 'école',
    });
    expect(ana.must({ type: 'spellings', words: ['coeur', 'chat', 'xq'] })).toEqual({
      coeur: 'cœur',
    });
    expect(ana.must({ type: 'define', word: 'arbol', language: 'es' })).toMatchObject({
      spelling: 'árbol',
      senses: [{ gloss: expect.stringContaining('tree') }],
    });
  });

  it('stay with a game through a restart, and in the score book', () => {
    const { rig, ana, ben } = offering('es', 'pequeño');
    ana.must(ana.moving({ type: 'offer', word: 'pequeño' }));
    ben.must(ben.moving({ type: 'offer', word: null }));
    rig.restart();
    const players = [ana, ben].map(({ token }) => rig.join({ token }));
    players[0]!.must({ type: 'resume' });
    while (players[0]!.view.table.phase === 'playing') {
      const player = players.find(({ view }) => nextAction(view))!;
      player.must(nextAction(player.view)!);
    }

    const sent = players[1]!.must({ type: 'record' }) as GameRecord;
    const read = GAME_RECORD.read(sent);
    if (read.is !== 'whole') throw new Error(read.is);
    const words = read.value.turns.flatMap(({ played }) => played?.word ?? []);
    const spellings = testLexicon().spellings(words, 'es');
    expect(words[0]).toBe('pequeño');
    expect(spellings).not.toEqual({});
    expect(read.value.spellings).toMatchObject(spellings);
    expect(summarise(read.value).players[0]!.words[0]).toMatchObject({ language: 'es' });
  });
});

describe('a table’s language', () => {
  it('stays when the game changes, with that game’s letters', () => {
    const { ana } = tableIn('es');
    ana.must({ type: 'choose-game', game: 'spellitony' });
    expect(ana.view.table.rules).toEqual(presetRules('spellitony', 'family', 'es'));
  });

  it('must have its own alphabet in the rules', () => {
    const [english, spanish] = [rulesIn('en'), rulesIn('es')];
    expect(houseRulesSchema.safeParse({ ...spanish, options: english.options }).success).toBe(
      false,
    );
    expect(houseRulesSchema.safeParse({ ...english, options: spanish.options }).success).toBe(
      false,
    );
  });

  it('is newer, not damaged, where this version lacks it', () => {
    const rules = rulesIn('en');
    const stored = { ...rules, options: {}, dictionary: { language: 'it' } };
    expect(currentRules(stored)).toEqual({ is: 'newer' });
  });
});
