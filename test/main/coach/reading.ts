// A slow reading of a turn's cards, from the rule books and docs/bots.md. It imports nothing from
// the coach, the rules or the review, so that it cannot share their mistakes.
import type { TurnRecord } from '@main/engine/game';
import type { Dictionary } from '@main/lexicon/types';
import type { HouseRules } from '@shared/games';
import type { Message } from '@shared/i18n';

interface Notes {
  offers?: (string | null)[];
  discard: { letter: string; take: string; faceUp: string | null; hasDeck: boolean };
  draw?: string;
  wild?: string;
  traded?: string;
  swaps?: { seat: number; hand: string; letter: string }[];
  swapsLeft: number[];
}

/** Whatever a sentence may name. Words and cards are in the cards' own letters. */
type Values = Record<'word' | 'better' | 'letter' | 'worse' | 'left' | 'easier' | 'hand', string> &
  Record<'cards' | 'turns' | 'swaps' | 'words' | 'points' | 'lead' | 'gap', number> & {
    more: number | Message;
  };

export interface PlayedOut {
  rules: HouseRules;
  turns: TurnRecord[];
  dictionary: Dictionary;
}

const WILD = '*';

/**
 * What is left of some cards once these are taken out, or null if one of them is not there. A wild
 * card goes for a letter that has run out.
 */
export function less(cards: string, taken: string): string | null {
  const left = [...cards];
  for (const letter of taken) {
    const card = left.includes(letter) ? letter : WILD;
    if (!left.includes(card)) return null;
    left.splice(left.indexOf(card), 1);
  }
  return left.sort().join('');
}

const commonWords = new WeakMap<Dictionary, string[]>();

/** Every word that may be called missed. */
function commonWordsOf(dictionary: Dictionary): string[] {
  const { alphabet, vowels, halfVowels } = dictionary.language;
  const everyLetter = alphabet.join('').repeat(8);
  const knownAs = (word: string) =>
    [[], [], ['child'], ['child', 'everyday']][word.length] ?? ['child', 'everyday', 'common'];
  const words =
    commonWords.get(dictionary) ??
    alphabet
      .flatMap((first) => dictionary.legalWords().extending(first, everyLetter))
      .filter((word) => knownAs(word).includes(dictionary.vocabularyOf(word)))
      .filter((word) => [...word].some((letter) => (vowels + halfVowels).includes(letter)))
      .filter((word) => dictionary.isOfferable(word));
  commonWords.set(dictionary, words);
  return words;
}

/** One seat's cards as a turn began. */
export class Reading {
  readonly turn: TurnRecord;
  readonly hand: string;
  readonly notes: Notes;
  /** What this seat laid, or at Spellitony's opening what it offered. */
  readonly word: string | null;
  private common?: string[];

  constructor(
    readonly game: PlayedOut,
    readonly index: number,
    readonly seat = game.turns[index]!.seat,
  ) {
    this.turn = game.turns[index]!;
    this.hand = this.turn.hands[seat]!;
    this.notes = (this.turn.notes ?? {}) as Notes;
    this.word =
      (seat === this.turn.seat ? this.turn.played?.word : this.notes.offers?.[seat]) ?? null;
  }

  get scoresPoints(): boolean {
    return this.game.rules.game === 'spellitony';
  }

  /** The cards that a word leaves in the hand, or null if it cannot be played. */
  leaves(word: string): string | null {
    const { board, spent } = this.turn;
    if (spent.includes(word)) return null;
    if (this.scoresPoints) {
      const keepsACard = board === '' || [...board].some((letter) => word.includes(letter));
      return keepsACard && word.length >= board.length ? less(board + this.hand, word) : null;
    }
    for (let shared = 1; shared < word.length; shared++) {
      const left = board.endsWith(word.slice(0, shared))
        ? less(this.hand, word.slice(shared))
        : null;
      if (left !== null) return left;
    }
    return null;
  }

  worth(word: string): number {
    if (!this.scoresPoints) return this.hand.length - this.leaves(word)!.length;
    return [...word].reduce((sum, letter) => sum + this.game.rules.options.letterValues[letter], 0);
  }

  /** The common words that could be played, found by trying every one. */
  get words(): string[] {
    const letters = this.hand.includes(WILD) ? '.' : `[${this.turn.board}${this.hand}]`;
    const ofTheseLetters = new RegExp(`^${letters}+$`);
    return (this.common ??= commonWordsOf(this.game.dictionary).filter(
      (word) => ofTheseLetters.test(word) && this.leaves(word) !== null,
    ));
  }

  /** The most that a common word was worth. */
  get most(): number {
    return Math.max(0, ...this.words.map((word) => this.worth(word)));
  }

  /** What the word that was played was worth. */
  get made(): number {
    if (this.word === null) return 0;
    return this.scoresPoints ? this.worth(this.word) : this.turn.played!.worth;
  }

  /** What the word that was played left in the hand. */
  get left(): string {
    if (this.word === null) return less(this.hand, this.notes.discard?.letter ?? '')!;
    return (
      this.scoresPoints ? this.leaves(this.word) : less(this.hand, this.word.slice(-this.made))
    )!;
  }

  /** This seat's points, less those of the best of the others. */
  get lead(): number {
    const points = this.turn.hands.map(() => 0);
    for (const { seat, played } of this.game.turns.slice(0, this.index))
      points[seat]! += played?.worth ?? 0;
    return points[this.seat]! - Math.max(...points.filter((_, seat) => seat !== this.seat));
  }

  /** Whether Spellitony would end if this turn, and so many in all, had no word. */
  endsAfterPasses(passes: number): boolean {
    if (this.game.rules.options.turnsEach !== 'off') return false;
    const seats = this.turn.hands.length;
    const words = this.game.turns.slice(0, this.index).map(({ played }) => Boolean(played));
    words.push(...Array(passes).fill(false));
    const circles = words.slice(-seats * this.game.rules.options.wordlessCircles);
    return words.length >= 3 * seats && !circles.includes(true);
  }

  /** This seat's next turns, for as long as the cards are not dealt again. */
  get later(): Reading[] {
    return [...this.game.turns.entries()]
      .filter(([at, { seat }]) => at > this.index && seat === this.seat)
      .filter(([, { round }]) => this.scoresPoints || round === this.turn.round)
      .map(([at]) => new Reading(this.game, at));
  }

  /** Whether a letter stayed in the hand until the last of so many more turns began. */
  holds(letter: string, turns: number): boolean {
    const next = this.later.slice(0, turns);
    const kept = next.slice(0, -1).every(({ left }) => left.includes(letter));
    return next.length === turns && kept && next.every(({ hand }) => hand.includes(letter));
  }
}

/** A sentence's values, as cards. `shown` is the hand that the review draws beside it. */
type Claim = (cards: Reading, values: Values, shown: string) => boolean;

const always: Claim = () => true;
const isCommon: Claim = (cards, { word }) => cards.words.includes(word);
const inHand: Claim = (_, { letter }, shown) => letter !== WILD && shown.includes(letter);
const gaveUp: Claim = ({ notes, seat }, { letter }, shown) =>
  shown.includes(letter) &&
  (notes.wild === letter ||
    notes.traded === letter ||
    notes.swaps?.some(
      (swap) => swap.seat === seat && swap.letter === letter && swap.hand === shown,
    ));
const keptForBetter: Claim = (cards, { letter, better, turns }) =>
  cards.left.includes(letter) &&
  !cards.leaves(better)!.includes(letter) &&
  cards.holds(letter, turns);
const betterLeaves: Claim = (cards, { letter, better }) =>
  cards.leaves(better)!.includes(letter) && !cards.left.includes(letter);
const gaveUpPoints: Claim = (cards, { letter }) =>
  !cards.left.includes(letter) &&
  cards.words.some(
    (word) => cards.worth(word) > cards.made && cards.leaves(word)!.includes(letter),
  );
const fromTable: Claim = ({ turn }, { letter }, shown) =>
  turn.board.includes(letter) && !shown.includes(letter);
const both =
  (...claims: Claim[]): Claim =>
  (...given) =>
    claims.every((claim) => claim(...given));

/** What must be true of the cards for each sentence. Which choice was better is not read here. */
const CLAIMS: Record<string, Claim> = {
  'review.remark.hiding': (cards) => !cards.word && cards.words.length > 0,
  'review.remark.noneFitted': (cards) => !cards.word && cards.words.length === 0,
  'review.remark.noneBigger': (cards) => cards.word !== null && cards.made >= cards.most,
  'review.remark.bigger': (cards, { more }) => more.values.count === cards.most - cards.made,
  'review.remark.winningPass': (cards) => !cards.word && cards.lead > 0 && cards.endsAfterPasses(1),

  'wordspiel.coach.play': isCommon,
  'wordspiel.coach.keep': ({ notes }) => notes.draw !== 'keep',
  'wordspiel.coach.place': ({ notes }) => notes.draw !== 'place',
  'wordspiel.coach.swap': inHand,
  'wordspiel.coach.wild': both(
    inHand,
    ({ notes }, { letter }) => Boolean(notes.wild) && notes.wild !== letter,
  ),
  'wordspiel.coach.trade': inHand,
  'wordspiel.coach.hold': ({ notes }) => Boolean(notes.swaps ?? notes.traded),
  'wordspiel.coach.sound': always,
  'wordspiel.coach.wentOut': ({ left, hand }, { cards }) => left === '' && cards === hand.length,
  'wordspiel.coach.found': ({ made }, { cards }) => cards === made,
  'wordspiel.coach.missedOut': (cards, { better }) =>
    cards.leaves(better) === '' && cards.left !== '',
  'wordspiel.coach.missed': (cards, said) => !cards.word && said.cards === cards.worth(said.better),
  'wordspiel.coach.stuck': both(inHand, keptForBetter),
  'wordspiel.coach.fewer': (cards, said) =>
    said.cards === cards.made && said.more === cards.worth(said.better) && said.more > said.cards,
  'wordspiel.coach.leftHand': (cards, { left, easier, better }) =>
    left === cards.left && easier === cards.leaves(better) && left !== easier,
  'wordspiel.coach.leftLine': (_, { word, better }) => word !== better,
  'wordspiel.coach.hasty': (cards, { left }) => left === cards.left,
  'wordspiel.coach.shouldKeep': ({ notes, hand }, said) =>
    notes.draw === 'place' && less(hand, '') === said.hand,
  'wordspiel.coach.shouldPlace': ({ notes }) => notes.draw === 'keep',
  'wordspiel.coach.wrongCard': both(
    gaveUp,
    (_, { letter, worse }, shown) => worse !== letter && shown.includes(worse),
  ),
  'wordspiel.coach.goodCard': gaveUp,
  'wordspiel.coach.noTrade': both(
    inHand,
    ({ notes, game }) => game.rules.options.trade && !notes.traded,
  ),
  'wordspiel.coach.unusedSwap': both(inHand, (cards, { letter, turns, swaps }) => {
    const last = cards.game.turns.findLast(({ round }) => round === cards.turn.round)!
      .notes as Notes;
    return cards.holds(letter, turns) && swaps === last.swapsLeft[cards.seat];
  }),

  'spellitony.coach.play': isCommon,
  'spellitony.coach.offer': both(isCommon, ({ index }) => index === 0),
  'spellitony.coach.discard': inHand,
  'spellitony.coach.take': ({ notes }, { letter }) => notes.discard.faceUp === letter,
  'spellitony.coach.draw': ({ notes }) => notes.discard.hasDeck,
  'spellitony.coach.stop': (cards) => cards.endsAfterPasses(1),
  'spellitony.coach.sound': always,
  'spellitony.coach.best': (cards, { word, words }) =>
    words === new Set([word, ...cards.words]).size,
  'spellitony.coach.beyond': (cards, { word }) =>
    !cards.words.includes(word) && cards.made >= cards.most,
  'spellitony.coach.shed': both(inHand, gaveUpPoints),
  'spellitony.coach.leftAwkward': both(fromTable, gaveUpPoints),
  'spellitony.coach.points': (cards, { points, better, more }) =>
    points === cards.made && more === cards.worth(better) && more > points,
  'spellitony.coach.missed': (cards, { better, more }) =>
    !cards.word && more === cards.worth(better),
  'spellitony.coach.awkward': both(inHand, keptForBetter),
  'spellitony.coach.tookAwkward': both(fromTable, keptForBetter),
  'spellitony.coach.handy': both(inHand, betterLeaves),
  'spellitony.coach.takesHandy': both(fromTable, betterLeaves),
  'spellitony.coach.placed': (cards, { better }) => better !== cards.word,
  'spellitony.coach.wrongDiscard': ({ notes, left }, { letter, worse }) =>
    notes.discard.letter === letter && worse !== letter && left.includes(worse),
  'spellitony.coach.leftFaceUp': ({ notes: { discard } }, { letter }) =>
    discard.faceUp === letter && discard.take === 'deck',
  'spellitony.coach.tookFaceUp': ({ notes: { discard } }, { letter }) =>
    discard.faceUp === letter && discard.take === 'face-up',
  'spellitony.coach.stopped': (cards, { lead }) =>
    lead > 0 && lead === cards.lead && !cards.word && cards.index === cards.game.turns.length - 1,
  'spellitony.coach.playedOn': (cards, { lead }) =>
    lead > 0 && lead === cards.lead && cards.word !== null && cards.endsAfterPasses(1),
  'spellitony.coach.gaveUp': (cards, { gap }) =>
    gap > 0 && gap === -cards.lead && !cards.word && cards.index === cards.game.turns.length - 1,
  'spellitony.coach.letThemEnd': (cards, { gap }) =>
    gap > 0 && gap === -cards.lead && !cards.word && cards.endsAfterPasses(2),
};

const ADVICE = /\.(play|offer)$/;
const CARDS = ['left', 'easier', 'hand'];

/** Whether the cards bear a sentence out. One that has no claim here is not borne out. */
export function isTrue(cards: Reading, said: Message, shown = cards.hand): boolean {
  const values = { ...said.values } as Values;
  for (const [name, value] of Object.entries(values)) {
    if (typeof value !== 'string') continue;
    const { fold } = cards.game.dictionary.language;
    const letters = value
      .replaceAll(' ', '')
      .split('★')
      .map((part) => fold(part))
      .join(WILD);
    values[name] = CARDS.includes(name) ? less(letters, '') : letters;
  }
  // In any reason, `word` is the one that was played, and `better` a common one that could be.
  if (values.word && !ADVICE.test(said.code) && values.word !== cards.word) return false;
  if (values.better && !cards.words.includes(values.better)) return false;
  return CLAIMS[said.code]?.(cards, values, shown) ?? false;
}
