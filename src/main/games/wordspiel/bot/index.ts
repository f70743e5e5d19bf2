import { countOf, isWild, lettersOf, WILD } from '@shared/games/cards';
import { isBetweenRounds } from '@shared/games/wordspiel/info';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt } from '@shared/lists';
import { type Bot, type Visibility, type Mind, noticed, type Sight } from '@main/engine/bot';
import { bestBy, readValues } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { handAfter, wordSpielPlays } from '@main/games/wordspiel/state';
import learned from './learned.json' with { type: 'json' };
import { Planner } from './outlook';

type Seen = Sight<WordSpielTypes>;

const READY: WordSpielMove = { type: 'ready' };
const PLACE: WordSpielMove = { type: 'draw', choice: 'place' };

/** How many of the words that shed most are weighed by looking ahead. */
const SHORTLIST = 60;
/** In a hand this small, even a handy letter is weighed for a swap. */
const SMALL_HAND = 4;
/** A swap must add this much to the chance of winning, so that a near tie saves it for later. */
const WORTH_A_SWAP = 0.01;
/** A word that spends a wild card must shed more than this many cards beyond one that does not. */
const CARDS_FOR_A_WILD = 2.5;

function swap(sight: Seen, mind: Mind): WordSpielMove | null {
  const { hand, players, phase } = sight.view;
  if (sight.spellingWord || (phase !== 'ready' && phase !== 'turn')) return null;
  if (itemAt(players, sight.seat).swapsLeft === 0) return null;
  if (hand.length > mind.level.tendsHandOf) return null;

  const planner = new Planner(sight, mind);
  const { handy } = sight.dictionary.language.shedding;
  const awkward = hand.filter(
    (card) => !isWild(card) && (hand.length <= SMALL_HAND || !handy.includes(card.letter)),
  );
  const plans = awkward.map((card) => planner.swap(card));
  const best = bestBy(plans, (plan) => plan.chance);
  return best && best.chance > planner.chanceAsItStands() + WORTH_A_SWAP ? best.move : null;
}

/** The play that sheds most, though a wild card is saved for a turn that needs it. */
function thriftiest(plays: Play[], hand: string): Play | undefined {
  if (!hand.includes(WILD) || plays[0]?.worth === hand.length) return plays[0];
  const wildsLeft = (play: Play): number => countOf(WILD, handAfter(hand, play));
  return bestBy(plays, (play) => play.worth + CARDS_FOR_A_WILD * wildsLeft(play));
}

function takeTurn(sight: Seen, mind: Mind): WordSpielMove {
  const { view, dictionary } = sight;
  const { vocabulary, looksAhead, tendsHandOf, longestWord } = mind.level;
  const position = {
    board: lettersOf(view.line),
    hand: lettersOf(view.hand),
    spent: view.spentWords,
  };
  const known =
    view.phase === 'turn' ? wordSpielPlays(position, dictionary.offerableWords(vocabulary)) : [];
  const visibility: Visibility = {
    isInReach: (play) => play.word.length <= longestWord,
    steps: (play) => play.worth,
  };
  const plays = noticed(known, visibility, dictionary, mind);

  const most = thriftiest(plays, position.hand);
  if (most && (!looksAhead || most.worth === view.hand.length)) {
    return { type: 'play', word: most.word };
  }
  if (view.hand.length > tendsHandOf || (!most && sight.options.wildCards)) return PLACE;

  const planner = new Planner(sight, mind);
  const plans = plays.slice(0, SHORTLIST).map((play) => planner.play(play));
  if (!sight.options.wildCards) plans.push(planner.place(), planner.keep());
  return bestBy(plans, (plan) => plan.chance)?.move ?? PLACE;
}

/** Every level turns wild, or trades, the card that the page would suggest to a person. */
function withAwkwardCard(move: WordSpielMove, { view, options, dictionary }: Seen): WordSpielMove {
  if (move.type !== 'draw') return move;
  const suggestion = suggestTrade(view.hand, dictionary.language);
  if (!suggestion) return move;
  const { card, isWorthTrading } = suggestion;
  if (options.wildCards) return { ...move, choice: 'keep', wild: card.id };
  return options.trade && isWorthTrading ? { ...move, trade: card.id } : move;
}

export const wordSpielBot: Bot<WordSpielTypes> = {
  learned: readValues(learned),
  // Rounds are alike, so each is a game here. Their points add up, so the margin counts.
  course: {
    games: 40_000,
    options: { rounds: 1 },
    result: (own, other) => 0.5 + Math.max(-4, Math.min(4, other - own)) / 8,
  },
  onTurn(sight, mind) {
    const { spellingWord, view } = sight;
    if (spellingWord && view.phase === 'turn') return { type: 'spell', word: spellingWord };
    if (sight.view.active === sight.seat) return withAwkwardCard(takeTurn(sight, mind), sight);
    return swap(sight, mind) ?? READY;
  },
  offTurn(sight, mind) {
    if (sight.view.phase !== 'turn') return null;
    const move = swap(sight, mind);
    // A hand that is about to be mended would make its awkward letters look harmless.
    if (!move) mind.learn?.(new Planner(sight, mind).outlookAsItStands());
    return move;
  },
  moveWith: (word) => ({ type: 'play', word }),
  lastResort: ({ phase }) => (isBetweenRounds(phase) ? READY : PLACE),
};
