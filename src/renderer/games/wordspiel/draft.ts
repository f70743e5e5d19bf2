import { type Card, lettersOf, pickCards } from '@shared/games/cards';
import { fitWord, overlapsOf } from '@shared/games/wordspiel/fit';
import { range } from '@shared/lists';
import { type Outcome, refuse } from '@shared/outcome';
import { arranged, movedToGap } from '@renderer/table/hand/hand';

/** The word that a player is building. Only the player changes it. */
export interface Draft {
  /** The whole word, with the letters that it takes from the line. */
  word: string;
  /** How many of those the player has chosen to take; null leaves it to the default. */
  overlap: number | null;
  /** With no overlap chosen, how many came from the line when the word was typed. */
  borrowed?: number;
  /** The cards that the player picked, in order, which tells equal letters apart. */
  cards: number[];
}

export const EMPTY_DRAFT: Draft = { word: '', overlap: null, cards: [] };

/** A letter of the word that has to come from the hand. Its card is null if there is none. */
export interface Tile {
  letter: string;
  card: Card | null;
  /** It came from the line, which has moved on. It was never the hand's to pay. */
  stranded?: boolean;
}

/** How a draft lies against the line and the hand as they are now. */
export interface Laying {
  /** How many cards back from the end of the line the word starts; 0 if it does not join. */
  reach: number;
  /** The word's letters that are on the line. Fewer than `reach` while they are being typed. */
  stem: string;
  tiles: Tile[];
  /** The overlap to play it with, or what to change. */
  fit: Outcome<number>;
  /** Every overlap that the hand can pay for. */
  choices: number[];
}

/** Letters further back than this are not taken for the start of a word still being typed. */
const FURTHEST_GUESS = 6;

function reachOf(word: string, line: string): number {
  if (line.endsWith(word)) return word.length;
  const beingTyped = range(Math.min(FURTHEST_GUESS, line.length) + 1).find(
    (size) => size > word.length && line.slice(-size).startsWith(word),
  );
  return overlapsOf(word, line).at(-1) ?? beingTyped ?? 0;
}

function lettersFromLine({ overlap, borrowed }: Draft): number {
  return overlap ?? borrowed ?? 0;
}

export function lay(draft: Draft, line: string, hand: readonly Card[]): Laying {
  const { word, overlap } = draft;
  const held = lettersOf(hand);
  const chosen = overlap && line.endsWith(word.slice(0, overlap)) ? overlap : undefined;
  const fromLine = lettersFromLine(draft);
  let fit = fitWord(word, line, held, chosen);
  let reach = fit.ok ? fit.value : (chosen ?? reachOf(word, line));
  // The hand never starts paying for a letter that the player took from the line.
  if (reach > 0 && reach < fromLine) {
    const longer = overlapsOf(word, line).find((size) => size > fromLine);
    reach = line.endsWith(word.slice(0, fromLine)) ? fromLine : (longer ?? 0);
    fit = reach
      ? fitWord(word, line, held, reach)
      : refuse('wordspiel.advice.movedOn', { ending: word.slice(0, fromLine).toUpperCase() });
  }
  const stranded = reach === 0 ? fromLine : 0;

  let free = arranged(hand, draft.cards);
  const tiles = [...word.slice(reach)].map((letter, index): Tile => {
    if (index < stranded) return { letter, card: null, stranded: true };
    const { picked, rest } = pickCards(letter, free);
    free = rest;
    return { letter, card: picked[0] ?? null };
  });
  const choices = overlapsOf(word, line).filter((size) => fitWord(word, line, held, size).ok);
  return { reach, stem: word.slice(0, reach), tiles, fit, choices };
}

export function cardsOf(tiles: readonly Tile[]): number[] {
  return tiles.flatMap(({ card }) => (card ? [card.id] : []));
}

function strandedIn(tiles: readonly Tile[]): number {
  return tiles.filter(({ stranded }) => stranded).length;
}

function built(stem: string, tiles: readonly Tile[]): Draft {
  const word = stem + tiles.map(({ letter }) => letter).join('');
  return { word, overlap: stem.length || strandedIn(tiles) || null, cards: cardsOf(tiles) };
}

/** A chosen overlap lasts for as long as the word still begins with it. */
export function retyped(draft: Draft, word: string, line: string, hand: readonly Card[]): Draft {
  if (!word) return EMPTY_DRAFT;
  const keepsStem = word.startsWith(draft.word.slice(0, draft.overlap ?? 0));
  const typed = { ...draft, word, overlap: keepsStem ? draft.overlap : null };
  const stillBorrowed = range(lettersFromLine(draft)).filter((at) =>
    word.startsWith(draft.word.slice(0, at + 1)),
  );
  const { stem } = lay({ ...typed, borrowed: 0 }, line, hand);
  const isStranded = strandedIn(lay(draft, line, hand).tiles) > 0;
  const borrowed = isStranded ? Math.max(stem.length, stillBorrowed.length) : stem.length;
  return { ...typed, borrowed: borrowed || stillBorrowed.length };
}

/**
 * Puts a card in a gap among the tiles. A first card builds on the line's last letter. A wild card
 * comes with the letter that it is to stand for.
 */
export function withCard(laying: Laying, line: string, card: Card, gap = Infinity): Draft {
  const tiles = [...laying.tiles];
  const stem = laying.stem || (tiles.length === 0 ? line.slice(-1) : '');
  const from = tiles.findIndex((tile) => tile.card?.id === card.id);
  const to = Math.max(gap, strandedIn(tiles));
  if (from >= 0) return built(stem, movedToGap(tiles, from, to));
  tiles.splice(to, 0, { letter: card.letter, card });
  return built(stem, tiles);
}

export function withoutTile({ stem, tiles }: Laying, index: number): Draft {
  const rest = tiles.filter((_, at) => at !== index);
  return rest.length === 0 ? EMPTY_DRAFT : built(stem, rest);
}

/** Starts so many cards back in the line: the same word if it fits that way, else the same cards. */
export function startingAt(draft: Draft, laying: Laying, line: string, reach: number): Draft {
  if (laying.choices.includes(reach)) return { ...draft, overlap: reach };
  return built(line.slice(-reach), laying.tiles.slice(strandedIn(laying.tiles)));
}
