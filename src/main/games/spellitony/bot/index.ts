import { lettersOf } from '@shared/games/cards';
import type {
  SpellitonyMove,
  SpellitonyTypes,
  SpellitonyView,
} from '@shared/games/spellitony/types';
import { setTurnsOf } from '@shared/games/spellitony/info';
import type { Language } from '@shared/languages';
import { itemAt, sum } from '@shared/lists';
import { type Bot, type Mind, noticed, type Sight, without } from '@main/engine/bot';
import { bestBy, type Feature, logOddsOf, readValues } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { spellitonyPlays } from '@main/games/spellitony/state';
import learned from './learned.json' with { type: 'json' };
import { TURNS_EACH_BEFORE_GIVING_UP } from '@main/games/spellitony/circles';
import { outlookOf } from './outlook';

type Seen = Sight<SpellitonyTypes>;

/** The words that a bot finds with this hand, and that are within the reach of its level. */
function playsWith(hand: string, { view, options, dictionary }: Seen, mind: Mind): Play[] {
  const { vocabulary, longestWord, mostNewCards } = mind.level;
  const board = lettersOf(view.word);
  const newCards = (play: Play): number => without(play.word, board).length;
  const isInReach = (play: Play): boolean => {
    // An opening word leaves room to grow, and a word that others made long may be matched.
    if (board === '') return play.word.length < longestWord;
    if (play.word.length > Math.max(longestWord, board.length)) return false;
    return hand.length <= mostNewCards || newCards(play) <= mostNewCards;
  };
  const words = dictionary.offerableWords(vocabulary);
  const plays = spellitonyPlays({ board, hand, spent: view.chain }, options, words);
  // Choosing the cards that stay, and their new order, are two steps more.
  const steps = (play: Play): number => newCards(play) + 2;
  return noticed(plays, { isInReach, steps }, dictionary, mind);
}

function chooseWord(sight: Seen, mind: Mind): string | null {
  const plays = playsWith(lettersOf(sight.view.hand), sight, mind);
  const { turn } = sight.view;
  const isLastTurn = turn !== null && turn.number === turn.of;
  const play = mind.level.looksAhead && !isLastTurn ? strongestPlay(plays, sight, mind) : plays[0];
  return play?.word ?? null;
}

/** Discards the least useful card, for the face-up one if that would give a word. */
function noWord(
  view: SpellitonyView,
  { commonestFirst }: Language,
  makesAWord: (hand: string) => boolean,
): SpellitonyMove {
  const { hand, canTake, faceUp } = view;
  if (!canTake.deck && !canTake.faceUp) return { type: 'pass' };
  const worst = bestBy(hand, (card) => commonestFirst.indexOf(card.letter)) ?? itemAt(hand, 0);
  const kept = without(lettersOf(hand), worst.letter);
  const wanted = faceUp.top !== null && (!canTake.deck || makesAWord(kept + faceUp.top.letter));
  return { type: 'discard', card: worst.id, take: wanted ? 'face-up' : 'deck' };
}

function lastResort(view: SpellitonyView, language: Language): SpellitonyMove {
  return view.phase === 'offers'
    ? { type: 'offer', word: null }
    : noWord(view, language, () => false);
}

export const spellitonyBot: Bot<SpellitonyTypes> = {
  learned: readValues(learned),
  course: { games: 40_000, options: {}, result: (own, other) => 0.5 + Math.sign(own - other) / 2 },
  lastResort,
  moveWith: (word, { phase }) => ({ type: phase === 'offers' ? 'offer' : 'play', word }),
  onTurn(sight, mind) {
    const { view } = sight;
    const { language } = sight.dictionary;
    if (passingWins(sight, mind)) return lastResort(view, language);
    const word = chooseWord(sight, mind);
    if (view.phase === 'offers') return { type: 'offer', word };
    if (word !== null) return { type: 'play', word };
    return noWord(view, language, (hand) => playsWith(hand, sight, mind).length > 0);
  },
};

/** How many words of each length are weighed: those that score most. */
const SHORTLIST = 10;

function leadOf({ seat, sheet }: Seen): number {
  const others = sheet.totals.filter((_, each) => each !== seat);
  return itemAt(sheet.totals, seat) - Math.max(...others);
}

/** Whether a turn with no word would end the game, with a lead that contents this level. */
function passingWins(sight: Seen, { level }: Mind): boolean {
  const { view, options, sheet } = sight;
  const seats = view.players.length;
  const turns = sheet.rows.flatMap((row) => row.cells).filter(Boolean).length;
  return (
    setTurnsOf(options) === null &&
    turns + 1 >= TURNS_EACH_BEFORE_GIVING_UP * seats &&
    view.wordlessTurns + 1 >= options.wordlessCircles * seats &&
    leadOf(sight) >= level.stopsAheadBy
  );
}

function byLength(plays: readonly Play[]): Play[][] {
  const groups: Play[][] = [];
  for (const play of plays) (groups[play.word.length] ??= []).push(play);
  return groups.filter(Boolean);
}

/** Of plays in order of points, the one that leaves the best chance of winning. */
function strongestPlay(plays: readonly Play[], sight: Seen, mind: Mind): Play | undefined {
  const letters = lettersOf([...sight.view.word, ...sight.view.hand]);
  const lead = leadOf(sight);
  const groups = byLength(plays);
  const plans = groups.flatMap((group, index) => {
    // A play moves cards between the word and the hand, so the words as long or longer remain.
    const spareWords = sum(groups.slice(index).map((each) => each.length)) - 1;
    const outlookAfter = ({ word, worth }: Play): Feature[] =>
      outlookOf(
        { word, kept: without(letters, word), lead: lead + worth, spareWords },
        sight.dictionary.language,
      );
    return group.slice(0, SHORTLIST).map((play) => ({ play, outlook: outlookAfter(play) }));
  });

  const best = bestBy(plans, (plan) => logOddsOf(plan.outlook, mind.values));
  if (best) mind.learn?.(best.outlook);
  return best?.play;
}
