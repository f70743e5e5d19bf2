import { type Card, countOf, isWild, lettersOf, type LetterTable, WILD } from '@shared/games/cards';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { itemAt, sum } from '@shared/lists';
import { countVowels, type Mind, type Sight, without } from '@main/engine/bot';
import { chanceFrom, type Feature, logOddsOf } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import type { WordIndex } from '@main/lexicon/types';
import { laidBy } from '@main/games/wordspiel/state';

export interface Plan {
  move: WordSpielMove;
  /** Of winning the round. */
  chance: number;
}

/** In log-odds. The values are learned by the book, which has no wild cards. */
const WORTH_OF_A_WILD = 0.5;

function unseenShares(
  counts: LetterTable,
  seen: readonly Card[],
  { alphabet }: Language,
): LetterTable {
  const left = { ...counts };
  const printed = seen.filter((card) => !isWild(card) && !card.wild);
  for (const { letter } of printed) left[letter] = (left[letter] ?? 0) - 1;
  const total = Math.max(1, sum(Object.values(left)));
  return Object.fromEntries(alphabet.map((letter) => [letter, (left[letter] ?? 0) / total]));
}

/** The part of a seat's sight that a plan rests on. */
interface Seen extends Pick<Sight<WordSpielTypes>, 'seat' | 'options' | 'dictionary'> {
  view: { hand: Card[]; line: Card[]; players: { cards: number; swapsLeft: number }[] };
}

/** Works out where each of a seat's moves would leave it. */
export class Planner {
  private readonly hand: string;
  /** With its most awkward card wild, where keeping a drawn card earns that. */
  private readonly handIfKeeping: string;
  private readonly swaps: number;
  private readonly ending: string;
  private readonly setting: Setting;

  constructor(
    { seat, view, options, dictionary }: Seen,
    private readonly mind: Pick<Mind, 'level' | 'values'>,
  ) {
    this.hand = lettersOf(view.hand);
    const turned = options.wildCards ? suggestTrade(view.hand, dictionary.language) : null;
    this.handIfKeeping = turned ? this.hand.replace(turned.card.letter, WILD) : this.hand;
    this.swaps = itemAt(view.players, seat).swapsLeft;
    this.ending = lettersOf(view.line.slice(-ENDING_LENGTH));
    this.setting = {
      language: dictionary.language,
      words: dictionary.offerableWords(mind.level.vocabulary),
      nextPlayersCards: itemAt(view.players, (seat + 1) % view.players.length).cards,
      unseen: unseenShares(options.letterCounts, [...view.hand, ...view.line], dictionary.language),
    };
  }

  outlookAsItStands(): Feature[] {
    const { hand, swaps, ending, setting } = this;
    return [...handFeatures(hand, swaps, setting), ...endingFeatures(ending, setting)];
  }

  chanceAsItStands(): number {
    return chanceFrom(this.holding(this.hand) + this.laying(''));
  }

  play(play: Play): Plan {
    const laid = laidBy(play);
    const chance = chanceFrom(this.holding(without(this.hand, laid)) + this.laying(laid));
    return { move: { type: 'play', word: play.word }, chance };
  }

  place(): Plan {
    const hand = this.holding(this.hand);
    const chance = this.overUnseenCards((letter) => hand + this.laying(letter));
    return { move: { type: 'draw', choice: 'place' }, chance };
  }

  keep(): Plan {
    const line = this.laying('');
    const chance = this.overUnseenCards(
      (letter) => this.holding(this.handIfKeeping + letter) + line,
    );
    return { move: { type: 'draw', choice: 'keep' }, chance };
  }

  swap(card: Card, swapsSpent = 1): Plan {
    const [kept, line] = [without(this.hand, card.letter), this.laying('')];
    const chance = this.overUnseenCards(
      (letter) => this.holding(kept + letter, this.swaps - swapsSpent) + line,
    );
    return { move: { type: 'swap', card: card.id }, chance };
  }

  /** The hand's part of the log-odds. */
  holding(hand: string, swaps = this.swaps): number {
    const learned = logOddsOf(handFeatures(hand, swaps, this.setting), this.mind.values);
    return learned + WORTH_OF_A_WILD * countOf(WILD, hand);
  }

  /** The line's part, once these letters have joined it. */
  laying(letters: string): number {
    const ending = (this.ending + letters).slice(-ENDING_LENGTH);
    return logOddsOf(endingFeatures(ending, this.setting), this.mind.values);
  }

  /** The average chance over every card that might be drawn. */
  private overUnseenCards(logOddsAfter: (letter: string) => number): number {
    const shares = Object.entries(this.setting.unseen).filter(([, share]) => share > 0);
    return sum(shares.map(([letter, share]) => share * chanceFrom(logOddsAfter(letter))));
  }
}

const MOST_ANSWERS = 50_000;

/** Remembers the answers to a question about some words, for as long as those words are in use. */
function remembering<Answer>(
  work: (setting: Words, key: string) => Answer,
): (setting: Words, key: string) => Answer {
  const answersByIndex = new WeakMap<WordIndex, Map<string, Answer>>();
  return (setting, key) => {
    const { words } = setting;
    let answers = answersByIndex.get(words);
    if (!answers || answers.size >= MOST_ANSWERS) answersByIndex.set(words, (answers = new Map()));
    const answer = answers.get(key) ?? work(setting, key);
    answers.set(key, answer);
    return answer;
  };
}

interface Words {
  language: Language;
  words: WordIndex;
}

/** What a move leaves as it is. */
interface Setting extends Words {
  nextPlayersCards: number;
  /** For each letter, its share of the cards that this seat cannot see. */
  unseen: LetterTable;
}

/** Words seldom reach further back along the line than this. */
const ENDING_LENGTH = 5;
const LARGEST_LAST_WORD = 4;

/** The letters after which a hand, in alphabetical order, can be laid as one word. */
const waysOut = remembering(({ language, words }, hand) =>
  language.alphabet.filter((letter) =>
    words.extending(letter, hand).some((word) => word.length > hand.length),
  ),
);

/** The letters that make a word of a prefix all by themselves. */
const finishers = remembering(({ language, words }, prefix) =>
  words
    .extending(prefix, language.alphabet.join(''))
    .filter((word) => word.length === prefix.length + 1)
    .map((word) => word.slice(-1)),
);

function shareOf(letters: Iterable<string>, { unseen }: Setting): number {
  let share = 0;
  for (const letter of letters) share += unseen[letter] ?? 0;
  return share;
}

function sizeOf(cards: number): string {
  if (cards <= 2) return String(cards);
  return cards <= 4 ? '3-4' : '5+';
}

/** What a seat's own cards say about its chance of winning the round. */
function handFeatures(hand: string, swaps: number, setting: Setting): Feature[] {
  const size = sizeOf(hand.length);
  const letters = [...hand].sort();
  const features: Feature[] = [
    ['cards held', Math.min(hand.length, 12)],
    ['each swap left, holding', size, swaps],
    [`vowels among ${size}`, Math.min(countVowels(hand, setting.language), 5)],
    [`twins among ${size}`, Math.min(hand.length - new Set(hand).size, 3)],
  ];
  const row = `letter among ${size}`;
  for (const letter of letters) features.push([row, letter]);
  if (hand.length <= LARGEST_LAST_WORD) {
    const ways = waysOut(setting, letters.join(''));
    features.push(['ways out, holding', hand.length, shareOf(ways, setting)]);
  }
  return features;
}

/** The chance that one unseen card makes a word of this ending. */
function threatOf(ending: string, setting: Setting): number {
  const letters = [...ending].flatMap((_, from) => finishers(setting, ending.slice(from)));
  return shareOf(new Set(letters), setting);
}

/** What the line's last letters, if it has begun, offer to the next player. */
function endingFeatures(ending: string, setting: Setting): Feature[] {
  const cards = setting.nextPlayersCards;
  const features: Feature[] = [['next player’s cards', Math.min(cards, 12)]];
  if (ending) features.push([`ending left for ${sizeOf(cards)}`, ending.slice(-1)]);
  if (ending && cards <= 2) {
    features.push(['one card fits, for a player with', cards, threatOf(ending, setting)]);
  }
  return features;
}
