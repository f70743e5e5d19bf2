import { learnedIn } from '@main/engine/bot-values';
import type { BotLevel, BotSpeed } from '@shared/games/bots';
import type { PlayAction } from '@shared/protocol/client-messages';
import type { GameMove } from '@shared/games';
import { range } from '@shared/lists';
import type { Countdown, LogEntry, MatchView, SeatView } from '@shared/protocol/views';
import type { Mind } from '@main/engine/bot';
import { LEVELS } from '@main/engine/bot-levels';
import { type HasRandom, randomShare, type RandomState } from '@main/engine/random';
import { botFor } from '@main/games';
import { type Dictionary, VOCABULARIES } from '@main/lexicon/types';
import type { Clock } from '@main/runtime/clock';
import type { BotTable } from '@main/table/ports';

interface DriverOptions {
  table: BotTable;
  clock: Clock;
  random: RandomState;
}

/** A cue that a seat is pausing over, or has decided to let go by. */
interface Task {
  key: string;
  cancel(): void;
}

/** How long to wait when the table needs an answer, yet has refused every one. */
const RETRY_MS = 5000;

/** Plays every seat that is given to a bot, from now on. Returns the function that stops it. */
export function seatBots({ table, clock, random }: DriverOptions): () => void {
  const source = { random };
  const tasks = new Map<number, Task>();

  function drop(seat: number): void {
    tasks.get(seat)?.cancel();
    tasks.delete(seat);
  }

  function schedule(seat: number, level: BotLevel, cue: Cue, ms: number): void {
    const cancel = clock.after(ms, () => answer(seat, level, cue));
    tasks.set(seat, { key: `${level} ${cue.key}`, cancel });
  }

  function answer(seat: number, level: BotLevel, cue: Cue): void {
    const task = tasks.get(seat);
    const { game } = table.view().rules;
    const values = learnedIn(table.dictionary(), game) ?? botFor(game).learned;
    const mind = { level: LEVELS[level], values, random: source.random };
    const actions = answersTo(cue, seat, table, mind);
    source.random = mind.random;

    // Acting changes the table, which may replace or cancel this task.
    const isCurrent = (): boolean => tasks.get(seat) === task;
    const accepted = actions.some((action) => isCurrent() && table.actAsBot(action).ok);
    if (!isCurrent()) return;
    if (accepted) {
      // The same cue may deserve another answer: a second swap, or "ready" after the first.
      drop(seat);
      review();
    } else if (cue.kind !== 'off-turn') {
      schedule(seat, level, cue, RETRY_MS);
    }
  }

  /** Gives each bot the task that the table now has for it, and no other. */
  function review(): void {
    const { phase, seats, match, botSpeed } = table.view();
    const playing = phase === 'playing' ? match : null;
    for (const seat of new Set([...tasks.keys(), ...seats.keys()])) {
      const level = seats[seat]?.bot;
      const cue = level && playing && cueFor(seat, playing, seats, botSpeed);
      if (cue && tasks.get(seat)?.key === `${level} ${cue.key}`) continue;
      drop(seat);
      if (cue) schedule(seat, level, cue, pauseBefore(cue, botSpeed, source));
    }
  }

  const unsubscribe = table.onChange(review);
  review();
  return () => {
    unsubscribe();
    for (const seat of tasks.keys()) drop(seat);
  };
}

/** What the table is asking of a seat. While its key stays the same, so does the question. */
interface Cue {
  kind: 'answer-word' | 'move' | 'off-turn' | 'judge' | 'concede';
  key: string;
  clock: Countdown | null;
}

/** The shortest and the longest that a bot waits before it answers, in milliseconds. */
const PAUSES: Record<BotSpeed, Record<Cue['kind'], [number, number]>> = {
  relaxed: {
    /** People need time to read the last word, and its move ends their chance to challenge it. */
    'answer-word': [3500, 5000],
    move: [1400, 2400],
    'off-turn': [600, 900],
    judge: [1200, 2200],
    concede: [1000, 1500],
  },
  brisk: {
    'answer-word': [1800, 2200],
    /** The last cards have landed by then, so that the two moves are seen apart. */
    move: [800, 1100],
    'off-turn': [300, 500],
    judge: [600, 900],
    concede: [600, 900],
  },
};

/** A bot answers within this share of the time that it has left. */
const SHARE_OF_CLOCK = 0.5;

/** Null when there is nothing for the seat to do but wait. */
function cueFor(seat: number, match: MatchView, seats: SeatView[], speed: BotSpeed): Cue | null {
  const { pause, openWord, awaited } = match;
  if (pause) return null;
  const cue = (kind: Cue['kind'], subject: number, clock: Countdown | null): Cue => {
    return { kind, key: `${match.id} ${kind} ${subject}`, clock };
  };

  if (openWord?.dispute) {
    const { dispute, wordId } = openWord;
    if (dispute.stage === 'waiting' && dispute.undecided.includes(seat)) {
      return cue('judge', wordId, dispute.countdown);
    }
    // Bots play no false words, but one may take a seat whose person just did.
    const mustAppeal = dispute.stage === 'appeal' && openWord.seat === seat;
    return mustAppeal ? cue('concede', wordId, dispute.countdown) : null;
  }

  const turn = awaited.find((each) => each.seat === seat);
  if (!turn) return cue('off-turn', match.turn, null);
  return cue(lingers(match, seats, speed) ? 'answer-word' : 'move', match.turn, turn.clock);
}

/** Whether a word has just been laid that people need time over. */
function lingers({ openWord, log }: MatchView, seats: SeatView[], speed: BotSpeed): boolean {
  if (openWord && speed === 'relaxed') return true;
  const latest = log.at(-1);
  // A word that came from the deck is new to everybody.
  if (latest && 'word' in latest && !('seat' in latest)) return true;
  const player = openWord?.seat ?? lastWordPlayer(log);
  // Nobody needs time to read their own word.
  return player !== null && seats.some(({ bot }, seat) => !bot && seat !== player);
}

/** Null once anything has happened since that was not that player's doing. */
function lastWordPlayer(log: LogEntry[]): number | null {
  const word = log.findLast((entry) => 'word' in entry);
  if (!word || !('seat' in word)) return null;
  const since = log.slice(log.indexOf(word));
  return since.every((entry) => 'seat' in entry && entry.seat === word.seat) ? word.seat : null;
}

function pauseBefore({ kind, clock }: Cue, speed: BotSpeed, source: HasRandom): number {
  const [shortest, longest] = PAUSES[speed][kind];
  const pause = shortest + randomShare(source) * (longest - shortest);
  return Math.floor(Math.min(pause, (clock?.msLeft ?? Infinity) * SHARE_OF_CLOCK));
}

/** What a seat does about a cue: its choice, and then what it would do if that were refused. */
function answersTo(cue: Cue, seat: number, table: BotTable, mind: Mind): PlayAction[] {
  const { rules, match } = table.view();
  const view = table.cardsFor(seat);
  if (!match || !view) return [];
  const dictionary = table.dictionary();

  if (match.openWord?.dispute) {
    const { word, wordId } = match.openWord;
    if (cue.kind === 'concede') return [{ type: 'give-up', seat, wordId }];
    const accept: PlayAction = { type: 'accept', seat, wordId };
    return doubts(word, dictionary, mind)
      ? [{ type: 'challenge', seat, wordId }, accept]
      : [accept];
  }

  const bot = botFor(rules.game);
  const sight = {
    seat,
    view,
    options: rules.options,
    dictionary,
    sheet: match.sheet,
    spellingWord: table.spellingWordFor(seat),
  };
  const action = (move: GameMove): PlayAction => ({ type: 'move', seat, turn: match.turn, move });
  if (cue.kind !== 'off-turn') {
    return [action(bot.onTurn(sight, mind)), action(bot.lastResort(view, dictionary.language))];
  }
  const move = bot.offTurn?.(sight, mind);
  return move ? [action(move)] : [];
}

/** Every three letters in a row, with a space standing for either end of the word. */
function runsIn(word: string): string[] {
  return range(word.length).map((start) => ` ${word} `.slice(start, start + 3));
}

/** Whether it is spelled the way a child's words are, as *blick* is and *bnik* is not. */
function looksLikeAWord(word: string, dictionary: Dictionary): boolean {
  // These spell enough words to compare it with, quickly.
  const letters = word + dictionary.language.commonLetters;
  const similar = dictionary.offerableWords('child').spelledFrom(letters, 2);
  const familiar = ` ${similar.join(' ')} `;
  return runsIn(word).every((run) => familiar.includes(run));
}

function knows(word: string, dictionary: Dictionary, { level }: Mind): boolean {
  if (dictionary.verdict(word).status !== 'listed') return false;
  const rarity = VOCABULARIES.indexOf(dictionary.vocabularyOf(word));
  return rarity <= VOCABULARIES.indexOf(level.vocabulary);
}

/** To a bot, a real word that it does not know is just as doubtful as a false one. */
export function doubts(word: string, dictionary: Dictionary, mind: Mind): boolean {
  if (knows(word, dictionary, mind)) return false;
  return !looksLikeAWord(word, dictionary) || randomShare(mind) < mind.level.suspicion;
}
