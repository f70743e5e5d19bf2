import { learnedIn } from '@main/engine/bot-values';
import type { GameMove, HouseRules } from '@shared/games';
import { type Handicap, rulesWith } from '@shared/games/handicaps';
import { LIMITED_HINTS } from '@shared/games/house-rules';
import { totalsOf } from '@shared/games/totals';
import { itemAt, range } from '@shared/lists';
import { type Message, say } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { leadersOf } from '@shared/games/totals';
import type { Mind, Sight } from '@main/engine/bot';
import { type BotName, LEVELS } from '@main/engine/bot-levels';
import type { TurnRecord } from '@main/engine/game';
import { hintKind, wordToHint } from '@main/engine/hint';
import { randomBelow, randomFromSeed, type RandomState } from '@main/engine/random';
import { planSpelling } from '@main/engine/spelling-plan';
import { botFor, engineFor } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';

export interface BotGame {
  rules: HouseRules;
  dictionary: Dictionary;
  /** By seat. */
  minds: readonly Mind[];
  /** By seat, from Make it fair. Bots try no unlisted words, so safe tries change nothing. */
  handicaps?: readonly Handicap[];
  /** With Spelling words: by seat, and then by round. */
  spellingWords?: string[][];
  firstDealer: number;
  random: RandomState;
}

export type Scores = Pick<ScoreSheet, 'best' | 'rows' | 'totals'>;

const HINTS_ALLOWED = { off: 0, limited: LIMITED_HINTS, free: Infinity };

/** Plays one game between bots straight on its engine, with no table and no clock. */
export function playGame(
  game: BotGame,
  bot = botFor(game.rules.game),
): { sheet: Scores; turns: TurnRecord[]; spelled: number[] } {
  const { rules, dictionary, minds, handicaps = [], spellingWords, firstDealer, random } = game;
  const engine = engineFor(rules.game);
  const { options } = rules;
  const context = { judge: (word: string) => dictionary.verdict(word), people: [] };
  const turns: TurnRecord[] = [];
  const spelled = minds.map(() => 0);
  const hintRules = minds.map((_, seat) => rulesWith(rules, handicaps[seat]).hints);
  const hintsLeft = hintRules.map((hints) => HINTS_ALLOWED[hints]);
  let { state } = engine.setUp({
    options,
    language: rules.dictionary.language,
    seats: minds.length,
    handicaps,
    spellingWords,
    firstDealer,
    random,
  });

  function sheet(): Scores {
    const { best, rows } = engine.scores(state);
    const given = minds.map((_, seat) => handicaps[seat] ?? {});
    const { totals } = totalsOf({ best, rows, corrections: [] }, given);
    return { best, rows, totals };
  }

  function sightOf(seat: number): Sight {
    const task = engine.spelling?.task(state, seat);
    const spellingWord = task?.stage === 'held' ? task.word : undefined;
    const view = engine.view(state, seat);
    return { seat, view, options, dictionary, sheet: sheet(), spellingWord };
  }

  function makeMove(seat: number, move: GameMove): Message | null {
    const outcome = engine.apply(state, seat, move, context);
    if (!outcome.ok) return outcome.why;
    state = outcome.value.state;
    if (outcome.value.turn) turns.push(outcome.value.turn);
    if (outcome.value.turn && outcome.value.tried) spelled[seat] = itemAt(spelled, seat) + 1;
    return null;
  }

  function chooseMove(seat: number): GameMove {
    const mind = itemAt(minds, seat);
    const { takesHints } = mind.level;
    const own = bot.onTurn(sightOf(seat), mind);
    const hasWord = 'word' in own && own.word !== null;
    const asks = takesHints === 'always' || (takesHints === 'when-stuck' && !hasWord);
    const word = asks ? takeHint(seat) : null;
    return word === null ? own : bot.moveWith(word, sightOf(seat).view);
  }

  function takeHint(seat: number): string | null {
    const position = engine.position(state, seat);
    if (!position || hintsLeft[seat] === 0) return null;
    hintsLeft[seat] = itemAt(hintsLeft, seat) - 1;
    const kind = hintKind(itemAt(hintRules, seat), game.handicaps !== undefined);
    const { turn } = engine.awaited(state);
    return wordToHint(engine, { kind, position, turn, options, dictionary });
  }

  /** Such a move may be refused for a reason that the seat cannot see, as with no card to draw. */
  function playOffTurn(seat: number): void {
    const move = bot.offTurn?.(sightOf(seat), itemAt(minds, seat));
    if (move && makeMove(seat, move) === null) playOffTurn(seat);
  }

  while (!engine.result(state)) {
    state = engine.prepareTurn?.(state, dictionary)?.state ?? state;
    const { seats } = engine.awaited(state);
    const [seat] = seats;
    if (seat === undefined) {
      // Bots play only listed words, so one that ends a round stands.
      state = engine.settleWord(state, true).state;
      continue;
    }
    for (const other of minds.keys()) if (!seats.includes(other)) playOffTurn(other);
    const refusal = makeMove(seat, chooseMove(seat));
    if (refusal) throw new Error(`A bot's move was refused. ${say(refusal)}`);
  }
  return { sheet: sheet(), turns, spelled };
}

export interface Tournament {
  rules: HouseRules;
  dictionary: Dictionary;
  bots: readonly BotName[];
  handicaps?: readonly Handicap[];
  /** With it, the games are played with Spelling words. */
  spellingList?: readonly string[];
  games: number;
  seed: number;
  onGame?(played: number): void;
}

/** How one bot did. */
export interface BotResult {
  bot: BotName;
  /** A shared win is split between the winners. */
  wins: number;
  points: number;
  turns: number;
  wordlessTurns: number;
  /** How many times it played each word. */
  words: Map<string, number>;
  /** For each game, how many of its own spelling words it laid. */
  spelled: number[];
}

/** A supply of unrelated random states, the same for the same seed. */
export function randomStates(seed: number): () => RandomState {
  const source = { random: randomFromSeed(seed) };
  return () => randomFromSeed(randomBelow(source, 2 ** 31));
}

function wordsToDeal(list: readonly string[], seats: number, random: RandomState): string[][] {
  const spellers = range(seats).map(() => ({ attempts: [] }));
  const [plan = []] = planSpelling(
    { random },
    list.map((word) => ({ word })),
    [spellers],
  );
  return plan.map((own) => own.map(({ word }) => word));
}

/** Plays seeded games in which the bots take turns to start. The results are in their order. */
export function playTournament(tournament: Tournament): BotResult[] {
  const { rules, dictionary, bots, handicaps, spellingList, games } = tournament;
  const nextRandom = randomStates(tournament.seed);
  const learned = learnedIn(dictionary, rules.game) ?? botFor(rules.game).learned;
  const results = bots.map((bot): BotResult => ({
    bot,
    wins: 0,
    points: 0,
    turns: 0,
    wordlessTurns: 0,
    words: new Map(),
    spelled: [],
  }));

  for (let game = 0; game < games; game++) {
    const minds = bots.map((bot) => ({
      level: LEVELS[bot],
      values: learned,
      random: nextRandom(),
    }));
    const firstDealer = game % bots.length;
    const { sheet, turns, spelled } = playGame({
      rules,
      dictionary,
      minds,
      handicaps,
      spellingWords: spellingList && wordsToDeal(spellingList, bots.length, nextRandom()),
      firstDealer,
      random: nextRandom(),
    });

    const winners = leadersOf(sheet);
    for (const seat of winners) itemAt(results, seat).wins += 1 / winners.length;
    sheet.totals.forEach((points, seat) => (itemAt(results, seat).points += points));
    if (spellingList) spelled.forEach((count, seat) => itemAt(results, seat).spelled.push(count));
    for (const { seat, played } of turns) {
      const result = itemAt(results, seat);
      result.turns++;
      if (played) result.words.set(played.word, (result.words.get(played.word) ?? 0) + 1);
      else result.wordlessTurns++;
    }
    tournament.onGame?.(game + 1);
  }
  return results;
}

/** Wilson's 95% interval for a share of wins. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z / (games + z ** 2)) * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [Math.max(0, middle - margin), Math.min(1, middle + margin)];
}
