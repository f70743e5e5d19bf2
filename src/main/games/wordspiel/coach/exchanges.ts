import { WILD } from '@shared/games/cards';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import { sum } from '@shared/lists';
import { message } from '@shared/i18n';
import { bestBy, chanceFrom } from '@main/engine/bot-values';
import type { Planner } from '@main/games/wordspiel/bot/outlook';
import { cardsOf, type Choice, CLEAR_LOSS, type Moment, SOUND } from './moment';

type Exchange = 'swap' | 'trade';

/** The letters that can be given up. A wild card never is. */
function lettersIn(hand: string): string[] {
  return [...new Set(hand)].filter((letter) => letter !== WILD);
}

/** The outlook after giving up each letter of a hand. */
function outlooksOf(planner: Planner, hand: string, kind: Exchange): Map<string, number> {
  const cards = cardsOf(lettersIn(hand).join(''));
  const swapsSpent = kind === 'swap' ? 1 : 0;
  return new Map(cards.map((card) => [card.letter, planner.swap(card, swapsSpent).chance]));
}

/** Judges giving up one letter, or none, against the other ways. */
function judgeExchange(
  planner: Planner,
  hand: string,
  kind: Exchange,
  given: string | undefined,
): Omit<Choice, 'seat' | 'turn'> {
  const outlooks = outlooksOf(planner, hand, kind);
  const asItStands = planner.chanceAsItStands();
  const [worst = '', after = asItStands] = bestBy(outlooks, ([, outlook]) => outlook) ?? [];
  const made = outlooks.get(given ?? '') ?? asItStands;
  const facts = { kind, best: Math.max(after, asItStands), made };
  if (facts.best - made < CLEAR_LOSS) return { ...facts, ...SOUND };

  const [letter, worse] = [(given ?? worst).toUpperCase(), worst.toUpperCase()];
  if (after <= asItStands) {
    const better = { advice: message('wordspiel.coach.hold') };
    const reason = message('wordspiel.coach.goodCard', { letter });
    return { ...facts, better, praised: false, reason };
  }
  const better = { advice: message(`wordspiel.coach.${kind}`, { letter: worse }) };
  const reason = given
    ? message('wordspiel.coach.wrongCard', { letter, worse })
    : message('wordspiel.coach.noTrade', { letter });
  return { ...facts, better, praised: false, reason };
}

/** The swaps made since the turn before. */
export function swapsMade(moment: Moment): Choice[] {
  const swaps = (moment.notes?.swaps ?? []).filter(({ seat }) => moment.handOf(seat));
  return swaps.map(({ seat, hand, letter }, index) => {
    const sinceThen = swaps.slice(index).filter((swap) => swap.seat === seat).length;
    const swapsLeft = moment.swapsOf(seat) + sinceThen;
    const line = moment.beginsRound ? '' : moment.turn.board;
    const planner = moment.planner(seat, { hand, swapsLeft, line });
    return { seat, turn: moment.index, hand, ...judgeExchange(planner, hand, 'swap', letter) };
  });
}

/** The trade on a turn with no word. Taking the page's own suggestion is no decision. */
export function tradeMade(moment: Moment): Choice | null {
  const { game, turn, notes, index } = moment;
  if (!game.options.trade || !notes?.draw) return null;
  const hand = moment.handOf(turn.seat);
  const suggestion = suggestTrade(cardsOf(hand), game.dictionary.language);
  const suggested = suggestion?.isWorthTrading ? suggestion.card.letter : undefined;
  if (notes.traded === suggested) return null;
  const judged = judgeExchange(moment.planner(turn.seat), hand, 'trade', notes.traded);
  return { seat: turn.seat, turn: index, ...judged };
}

/** The card turned wild on a turn with no word. As with a trade, the suggested one is no decision. */
export function wildMade(moment: Moment): Choice | null {
  const { game, turn, notes, index } = moment;
  const hand = moment.handOf(turn.seat);
  const given = notes?.wild;
  const suggested = suggestTrade(cardsOf(hand), game.dictionary.language)?.card.letter;
  if (!given || given === suggested) return null;

  const planner = moment.planner(turn.seat);
  const outlookOf = (letter: string): number =>
    chanceFrom(planner.holding(hand.replace(letter, WILD)) + planner.laying(''));
  const worst = bestBy(lettersIn(hand), outlookOf) ?? given;
  const [best, made] = [outlookOf(worst), outlookOf(given)];
  const facts = { seat: turn.seat, turn: index, kind: 'wild' as const, best, made };
  if (best - made < CLEAR_LOSS) return { ...facts, ...SOUND };

  const [letter, worse] = [given.toUpperCase(), worst.toUpperCase()];
  const better = { advice: message('wordspiel.coach.wild', { letter: worse }) };
  const reason = message('wordspiel.coach.wrongCard', { letter, worse });
  return { ...facts, better, praised: false, reason };
}

interface Opening {
  letter: string;
  /** When it was first worth swapping. */
  moment: Moment;
  outlook: number;
  /** The most that swapping it would have added. */
  gain: number;
}

/** A swap that adds less is a matter of taste. */
const WORTH_A_SWAP = 0.02;

/** The swaps that one seat let pass in one round, which add up to a single decision. */
export class SwapsPassed {
  private readonly openings = new Map<string, Opening>();

  constructor(private readonly seat: number) {}

  /** A seat can swap all through another's turn, so by its end the chance has been passed. */
  watch(moment: Moment): void {
    const { seat, openings } = this;
    if (moment.turn.seat === seat || moment.swapsOf(seat) === 0 || moment.isSpelling(seat)) return;
    const planner = moment.planner(seat);
    const outlook = planner.chanceAsItStands();
    for (const [letter, after] of outlooksOf(planner, moment.handOf(seat), 'swap')) {
      const gain = after - outlook;
      if (gain < WORTH_A_SWAP || moment.turnsHolding(seat, letter) === 0) continue;
      const first = openings.get(letter) ?? { letter, moment, outlook, gain };
      openings.set(letter, { ...first, gain: Math.max(first.gain, gain) });
    }
  }

  /** Once the round is over, with so many swaps left. */
  choice(swaps: number): Choice | null {
    const { seat } = this;
    const missed = [...this.openings.values()].sort((a, b) => b.gain - a.gain).slice(0, swaps);
    const turnsWith = ({ moment, letter }: Opening): number => moment.turnsHolding(seat, letter);
    const worst = bestBy(missed, (opening) => opening.gain * turnsWith(opening));
    const loss = sum(missed.map(({ gain }) => gain));
    if (!worst || loss < CLEAR_LOSS) return null;

    const letter = worst.letter.toUpperCase();
    return {
      seat,
      turn: worst.moment.index,
      kind: 'unused-swap',
      best: worst.outlook + loss,
      made: worst.outlook,
      better: { advice: message('wordspiel.coach.swap', { letter }) },
      praised: false,
      reason: message('wordspiel.coach.unusedSwap', { letter, turns: turnsWith(worst), swaps }),
    };
  }
}
