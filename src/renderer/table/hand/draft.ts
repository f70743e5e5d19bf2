import { type Card, pickCards } from '@shared/games/cards';
import { arranged } from './hand';

/** A word being built. Its letters are what counts; the ids only choose between equal cards. */
export interface Draft {
  word: string;
  cardIds: number[];
  /** Where the next tapped card goes, when that is not the end. */
  gap?: number;
}

/** A letter of the draft, with the card that pays for it if there is one. */
export interface Tile {
  letter: string;
  card: Card | undefined;
}

export const EMPTY_DRAFT: Draft = { word: '', cardIds: [] };

/** Lays cards on the draft's letters: those that the player chose first, then the earliest. */
export function tilesOf({ word, cardIds }: Draft, cards: readonly Card[]): Tile[] {
  let spare = arranged(cards, cardIds);
  return [...word].map((letter) => {
    const { picked, rest } = pickCards(letter, spare);
    spare = rest;
    return { letter, card: picked[0] };
  });
}

export function cardIdsOf(tiles: readonly Tile[]): number[] {
  return tiles.flatMap(({ card }) => card?.id ?? []);
}

function draftOf(tiles: readonly Tile[], gap = tiles.length): Draft {
  const draft = { word: tiles.map(({ letter }) => letter).join(''), cardIds: cardIdsOf(tiles) };
  return gap < tiles.length ? { ...draft, gap } : draft;
}

/** The draft after typing. A chosen card stays chosen for as long as its letter is in the word. */
export function retyped(draft: Draft, word: string, cards: readonly Card[]): Draft {
  const inUse = cardIdsOf(tilesOf({ word, cardIds: draft.cardIds }, cards));
  return { word, cardIds: draft.cardIds.filter((id) => inUse.includes(id)) };
}

/** Puts a card in a gap, moving it there if it is in the word already. */
export function withCard(tiles: readonly Tile[], card: Card, gap = tiles.length): Draft {
  const others = (part: readonly Tile[]): Tile[] =>
    part.filter((tile) => tile.card?.id !== card.id);
  const upToCard = [...others(tiles.slice(0, gap)), { letter: card.letter, card }];
  return draftOf([...upToCard, ...others(tiles.slice(gap))], upToCard.length);
}

/** Takes a letter out and leaves the gap open, so that an exchange is two taps. */
export function withoutTile(tiles: readonly Tile[], index: number): Draft {
  return draftOf(
    tiles.filter((_, at) => at !== index),
    index,
  );
}
