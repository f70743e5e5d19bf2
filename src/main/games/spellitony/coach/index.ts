import type { Decision } from '@shared/library/analysis';
import type { Puzzle } from '@shared/library/puzzle';
import { setTurnsOf, spellitonyInfo } from '@shared/games/spellitony/info';
import type { SpellitonyTypes } from '@shared/games/spellitony/types';
import { itemAt, sum } from '@shared/lists';
import { message } from '@shared/i18n';
import { without } from '@main/engine/bot';
import { chanceFrom } from '@main/engine/bot-values';
import type { Coach, TurnJudgement } from '@main/engine/coach';
import type { Play } from '@main/engine/game';
import { spellitonyPlays } from '@main/games/spellitony/state';
import { chancesFrom, featuresOf } from './chances';
import {
  CLEARLY,
  type Finding,
  judgeDiscard,
  judgeNoWord,
  judgeOffer,
  judgeWord,
  playing,
} from './findings';
import { type Coached, notesOf, type Situation, situationsOf } from './situation';
import { type Choice, POINT } from './worth';

/** An error is the share lost of what the turn offered, or of this if more: about 15 points. */
const LEAST_STAKE = 1;
/** Playing on is a mistake once it risks this much of a certain win, and a blunder at the second. */
const [SMALL_RISK, GREAT_RISK] = [0.05, 0.4];
const MOST_SEATS_CHARTED = 4;

/** What can be said of one game. */
interface Scope {
  /** The turns add up to the totals. After a correction, nobody knows who led when. */
  knowsLead: boolean;
  /** The learned values are for the language's own letter values. */
  weighsLetters: boolean;
  /** From this turn on, time or turns had run out and the cards kept were of no more use. */
  lastCircle: number;
  isCharted: boolean;
}

function scopeOf({ options, turns, sheet, dictionary }: Coached): Scope {
  const { alphabet, letterValues } = dictionary.language;
  const book = spellitonyInfo.book.options;
  const seats = sheet.totals.length;
  const scored = sum(turns.map(({ played }) => (played && !played.refused ? played.worth : 0)));
  const bonuses = sum(sheet.rows.flatMap((row) => row.cells.map((cell) => cell?.bonus ?? 0)));
  const unaided = sheet.handicaps?.totalsWithout ?? sheet.totals;
  const knowsLead = unaided.every((total) => total !== null) && scored + bonuses === sum(unaided);
  const weighsLetters = alphabet.every((each) => options.letterValues[each] === letterValues[each]);
  const ranOut =
    options.timeLimitMinutes !== 'off' && turns.slice(-seats).some((turn) => turn.played);
  const turnsEach = setTurnsOf(options);
  const lastSetTurn = turnsEach === null ? Infinity : (turnsEach - 1) * seats;
  const isMeasured =
    turnsEach === null &&
    !options.freshWords &&
    seats <= MOST_SEATS_CHARTED &&
    options.sets === book.sets &&
    options.wordlessCircles === book.wordlessCircles &&
    !sheet.handicaps;
  return {
    knowsLead,
    weighsLetters,
    lastCircle: Math.min(lastSetTurn, ranOut ? turns.length - seats : Infinity),
    isCharted: isMeasured && knowsLead && weighsLetters && !ranOut,
  };
}

/** How many of the player's next turns began with this letter in hand, until they were rid of it. */
function turnsHeld({ turns }: Coached, { turn, seat }: Situation, letter: string): number {
  let count = 0;
  for (const { seat: mover, board, hands, played, notes } of turns.slice(turn + 1)) {
    if (mover !== seat) continue;
    const hand = itemAt(hands, seat);
    if (!hand.includes(letter)) break;
    count++;
    const kept =
      played && !played.refused
        ? without(board + hand, played.word)
        : without(hand, notesOf(notes).discard?.letter ?? '');
    if (!kept.includes(letter)) break;
  }
  return count;
}

/** The turn as a puzzle, which `weigh` judges as it did the word that was played. */
function retryOf(
  { seat, board, hands, spent }: Situation,
  { options, dictionary }: Coached,
  best: Choice,
  weigh: (play: Play) => Choice,
): Puzzle {
  const position = { board, hand: itemAt(hands, seat), spent };
  const answers = spellitonyPlays(position, options, dictionary.legalWords())
    .filter((play) => best.value - weigh(play).value < CLEARLY)
    .map(({ word }) => word);
  const deal = { ...position, values: options.letterValues, turns: 1 };
  const goal = { par: best.worth, solution: [best.word], answers };
  return { game: 'spellitony', language: dictionary.language.id, ...deal, ...goal };
}

/** What a chance falls by when its log-odds do. */
function costOf(loss: number, chance: number): number {
  return chance - chanceFrom(Math.log(chance / (1 - chance)) - loss);
}

/** The decision of a turn on which no word would end the game, or let the leader end it. */
function judgeEnding(situation: Situation, best: Choice, chance: number): Decision | null {
  const { turn, seat, totals, lead, passesToEnd, played } = situation;
  const decision = { seat, turn, kind: 'ending', praised: false } as const;
  if (passesToEnd <= 1 && lead > 0) {
    const goingOn = featuresOf({ ...situation, passesToEnd: Infinity }, (played ?? best).worth);
    const risk = 1 - itemAt(chancesFrom(goingOn), seat);
    if (!played) {
      const reason = message('spellitony.coach.stopped', { lead });
      return { ...decision, cost: 0, error: 0, better: null, praised: risk >= SMALL_RISK, reason };
    }
    if (risk < SMALL_RISK) return null;
    return {
      ...decision,
      cost: risk,
      error: Math.min(1, risk / GREAT_RISK),
      better: { advice: message('spellitony.coach.stop') },
      reason: message('spellitony.coach.playedOn', { lead }),
    };
  }

  const next = itemAt(totals, (seat + 1) % totals.length);
  const nextLeads = totals.filter((total) => total >= next).length === 1;
  if (played || lead >= 0 || passesToEnd > (nextLeads ? 2 : 1)) return null;
  const code = passesToEnd <= 1 ? 'spellitony.coach.gaveUp' : 'spellitony.coach.letThemEnd';
  const reason = message(code, { gap: -lead, better: best.word.toUpperCase() });
  return { ...decision, cost: chance, error: 1, better: playing(best), reason };
}

function judgeTurn(situation: Situation, game: Coached, scope: Scope): TurnJudgement {
  const { turn, seat, board, hands, played, notes, passesToEnd, scales } = situation;
  const hand = itemAt(hands, seat);
  const plays = situation.fairPlays(hand);
  const byLetters = scope.weighsLetters && turn < scope.lastCircle;
  const byPoints = ({ word, worth }: Play): Choice => ({
    word,
    worth,
    kept: '',
    value: POINT * worth,
  });
  const weigh = byLetters ? scales.weigher(board + hand, plays) : byPoints;
  const choices = plays
    .map(weigh)
    .sort((a, b) => b.value - a.value || a.word.localeCompare(b.word));
  const [best] = choices;
  const mostPoints = Math.max(0, ...plays.map((play) => play.worth));
  const chances = chancesFrom(featuresOf(situation, mostPoints));
  const charted = scope.isCharted ? chances : null;

  /** An offer is made blind against the others', so it is not tried again. */
  function withRetry(decision: Decision): Decision {
    const { better } = decision;
    if (!best || !better?.word || turn === 0) return decision;
    return { ...decision, better: { ...better, retry: retryOf(situation, game, best, weigh) } };
  }

  const ending = best && scope.knowsLead && judgeEnding(situation, best, itemAt(chances, seat));
  if (ending) {
    const gain = ending.better ? 0 : 1 - itemAt(chances, seat);
    return { chances: charted, plays, decisions: [withRetry(ending)], gain };
  }

  const stake = best ? best.value - (byLetters ? scales.holding(hand, board) : 0) : 0;
  const held = (letter: string): number => turnsHeld(game, situation, letter);
  function findings(): Finding[] {
    if (turn === 0) {
      const offerOf = (each: number): string | null | undefined =>
        each === seat ? played?.word : notes.offers?.[each];
      return hands.flatMap((_, each) => {
        const offer = offerOf(each);
        return offer === undefined ? [] : judgeOffer(situation, each, offer, game.options, held);
      });
    }
    if (played) return judgeWord(situation, weigh(played), choices, held);
    if (passesToEnd <= 1) return [];
    const discard = byLetters ? judgeDiscard(situation, game) : [];
    if (!best) return discard;
    // A sound discard does not make up for a missed word.
    return [judgeNoWord(situation, best, stake), ...discard.filter((each) => each.better)];
  }

  let gain = 0;
  const decisions = findings().map(({ loss, ...finding }): Decision => {
    const cost = costOf(loss, itemAt(chances, finding.seat));
    gain += Math.max(0, -cost);
    const error = Math.max(0, Math.min(1, loss / Math.max(LEAST_STAKE, stake)));
    return { ...finding, turn, cost: Math.max(0, cost), error };
  });
  return { chances: charted, plays, decisions: decisions.map(withRetry), gain };
}

export const spellitonyCoach: Coach<SpellitonyTypes> = {
  sample: 320,
  model: {
    features: (game) =>
      [...situationsOf(game)].map((situation) => {
        const plays = situation.fairPlays(itemAt(situation.hands, situation.seat));
        return featuresOf(situation, Math.max(0, ...plays.map((play) => play.worth)));
      }),
    chances: chancesFrom,
  },
  *judge(game) {
    const seats = game.sheet.totals.length;
    if (!game.turns.every(({ seat, hands }) => seat < seats && hands.length === seats)) return;
    const scope = scopeOf(game);
    for (const situation of situationsOf(game)) yield judgeTurn(situation, game, scope);
  },
};
