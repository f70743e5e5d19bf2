import { countOf, WILD } from '@shared/games/cards';
import { type Message, message } from '@shared/i18n';
import type { Puzzle } from '@shared/library/puzzle';
import { without } from '@main/engine/bot';
import { bestBy } from '@main/engine/bot-values';
import { FAIR_WORDS } from '@main/engine/coach';
import type { Play } from '@main/engine/game';
import type { Planner } from '@main/games/wordspiel/bot/outlook';
import { laidBy, wordSpielPlays } from '@main/games/wordspiel/state';
import { outlookOnGoingOut } from './chances';
import { type Choice, CLEAR_LOSS, type Moment, SOUND } from './moment';

/** How many of the words that shed most are weighed. */
const SHORTLIST = 60;
/** A plainer word is the one to suggest, if it is within this of the best. */
const NEAR_TIE = 0.015;
const CARDS_FOR_PRAISE = 5;
const LAST_CARDS_FOR_PRAISE = 3;
const TURNS_STUCK = 3;

interface Weighed extends Play {
  outlook: number;
}

type Remark = Pick<Choice, 'better' | 'praised' | 'reason'>;

/** What the seat whose turn it was could have done, and what it did. */
export class TurnChoices {
  /** The outlooks after the best fair choice, and after the one made. */
  readonly best: number;
  readonly made: number;
  private readonly hand: string;
  private readonly planner: Planner;
  private readonly words: Weighed[];
  private readonly draws: { keep: number; place: number };

  constructor(private readonly moment: Moment) {
    const { seat, played } = moment.turn;
    this.hand = moment.handOf(seat);
    this.planner = moment.planner(seat);
    this.draws = { keep: this.planner.keep().chance, place: this.planner.place().chance };
    this.words = moment
      .fairPlays()
      .slice(0, SHORTLIST)
      .map((play) => this.weigh(play));

    const draw = moment.notes?.draw;
    const bestDraw = Math.max(this.draws.keep, this.draws.place);
    const out = this.words.find((word) => this.goesOut(word));
    const best = out?.outlook ?? Math.max(bestDraw, ...this.words.map(({ outlook }) => outlook));
    if (played?.refused) this.made = this.draws.keep;
    else if (played) this.made = this.weigh(played).outlook;
    else this.made = draw ? this.draws[draw] : bestDraw;
    // Going out is never a mistake, even with a word too rare to be weighed above.
    const wentOut = played && !played.refused && this.goesOut(played);
    this.best = wentOut ? Math.min(best, this.made) : best;
  }

  /** Null where there was nothing to decide. */
  choice(): Choice | null {
    const { best, made, words, moment } = this;
    const { seat, played } = moment.turn;
    const facts = { seat, turn: moment.index, best, made };
    const isMistake = this.fallsShort(made);
    const better = this.wordToSuggest();

    if (played) {
      if (isMistake || played.refused) {
        return { ...facts, kind: 'word', ...this.fault(played, better) };
      }
      const isForced = words.every(({ word }) => word === played.word);
      return isForced ? null : { ...facts, kind: 'word', ...this.approve(played) };
    }
    if (better) {
      if (!isMistake) return { ...facts, kind: 'no-word', ...SOUND };
      const reason = this.goesOut(better)
        ? message('wordspiel.coach.missedOut', { better: better.word.toUpperCase() })
        : message('wordspiel.coach.missed', {
            better: better.word.toUpperCase(),
            cards: better.worth,
          });
      return { ...facts, kind: 'no-word', ...this.advise(better, reason) };
    }
    if (isMistake) {
      const reason =
        moment.notes?.draw === 'keep'
          ? message('wordspiel.coach.shouldPlace')
          : message('wordspiel.coach.shouldKeep', { hand: this.spelt(this.hand) });
      return { ...facts, kind: 'keep-or-place', ...this.advise(undefined, reason) };
    }
    // Placing is the routine, so only a well-judged keep counts in the player's favour.
    const keptWell = moment.notes?.draw === 'keep' && made - this.draws.place >= CLEAR_LOSS;
    return keptWell ? { ...facts, kind: 'keep-or-place', ...SOUND } : null;
  }

  /** Whether a choice with this outlook is clearly worse than the best. */
  private fallsShort(outlook: number): boolean {
    return this.best - outlook >= CLEAR_LOSS;
  }

  private retryFor({ word }: Play): Puzzle {
    const { position, game } = this.moment;
    const answers = wordSpielPlays(position, game.dictionary.legalWords())
      .filter((play) => this.goesOut(play) || !this.fallsShort(this.weigh(play).outlook))
      .map((play) => play.word);
    const deal = { ...position, spent: [...position.spent] };
    const language = game.dictionary.language.id;
    return { game: 'wordspiel', language, ...deal, par: 1, solution: [word], answers };
  }

  /** A wild card is written as the star that it bears. */
  private spelt(letters: string): string {
    const { capitals, compare } = this.moment.game.dictionary.language;
    return capitals([...letters].sort(compare).join(' ')).replaceAll(WILD, '★');
  }

  private goesOut({ worth }: Play): boolean {
    return worth === this.hand.length;
  }

  private weigh(play: Play): Weighed {
    if (!this.goesOut(play)) return { ...play, outlook: this.planner.play(play).chance };
    const { seat, hands } = this.moment.turn;
    const next = this.moment.handOf((seat + 1) % hands.length);
    return { ...play, outlook: outlookOnGoingOut(next.length) };
  }

  /** Undefined when having no word was best. */
  private wordToSuggest(): Weighed | undefined {
    const { dictionary } = this.moment.game;
    const outs = this.words.filter((word) => this.goesOut(word));
    const good =
      outs.length > 0 ? outs : this.words.filter((word) => word.outlook > this.best - NEAR_TIE);
    const plain = good.filter(({ word }) => dictionary.vocabularyOf(word) !== FAIR_WORDS);
    return bestBy(plain.length > 0 ? plain : good, ({ outlook }) => outlook);
  }

  private advise(better: Play | undefined, reason: Message): Remark {
    const draw = this.draws.keep > this.draws.place ? 'keep' : 'place';
    if (!better) {
      return { better: { advice: message(`wordspiel.coach.${draw}`) }, praised: false, reason };
    }
    const advice = message('wordspiel.coach.play', { word: better.word.toUpperCase() });
    const retry = this.retryFor(better);
    return { better: { advice, word: better.word, retry }, praised: false, reason };
  }

  private approve(played: Play): Remark {
    const values = { word: played.word.toUpperCase(), cards: played.worth };
    if (this.goesOut(played) && played.worth >= LAST_CARDS_FOR_PRAISE) {
      return { better: null, praised: true, reason: message('wordspiel.coach.wentOut', values) };
    }
    if (played.worth < CARDS_FOR_PRAISE || this.made < this.best) return SOUND;
    return { better: null, praised: true, reason: message('wordspiel.coach.found', values) };
  }

  private fault(played: Play & { refused?: boolean }, better: Play | undefined): Remark {
    const word = played.word.toUpperCase();
    const left = this.spelt(without(this.hand, laidBy(played)));
    if (played.refused) return this.advise(better, message('wordspiel.coach.refused', { word }));
    if (!better) return this.advise(better, message('wordspiel.coach.hasty', { word, left }));
    return this.advise(better, this.compare(played, better));
  }

  /** The plainest thing that one word had over the other. */
  private compare(played: Play, best: Play): Message {
    const { moment, hand, planner } = this;
    const [word, better] = [played.word.toUpperCase(), best.word.toUpperCase()];
    if (this.goesOut(best)) return message('wordspiel.coach.missedOut', { better });

    const [left, easier] = [without(hand, laidBy(played)), without(hand, laidBy(best))];
    const turnsWith = (letter: string): number => moment.turnsHolding(moment.turn.seat, letter);
    const { awkward } = moment.game.dictionary.language.shedding;
    const kept = [...awkward].filter((each) => countOf(each, left) > 0 && !easier.includes(each));
    const stuck = bestBy(kept, turnsWith);
    if (stuck && turnsWith(stuck) >= TURNS_STUCK) {
      const [letter, turns] = [stuck.toUpperCase(), turnsWith(stuck)];
      return message('wordspiel.coach.stuck', { letter, turns, better });
    }

    const byHand = planner.holding(easier) - planner.holding(left);
    const byLine = planner.laying(laidBy(best)) - planner.laying(laidBy(played));
    if (byLine > byHand) return message('wordspiel.coach.leftLine', { word, better });
    if (best.worth > played.worth) {
      const [cards, more] = [played.worth, best.worth];
      return message('wordspiel.coach.fewer', { word, cards, better, more });
    }
    const hands = { left: this.spelt(left), easier: this.spelt(easier) };
    return message('wordspiel.coach.leftHand', { word, better, ...hands });
  }
}
