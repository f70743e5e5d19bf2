import { z } from 'zod';
import type { SpellitonyTypes } from '@shared/games/spellitony/types';
import { setTurnsOf } from '@shared/games/spellitony/info';
import { handicapPoints } from '@shared/games/handicaps';
import { itemAt } from '@shared/lists';
import { type CoachedGame, fairPlays } from '@main/engine/coach';
import type { Play } from '@main/engine/game';
import { TURNS_EACH_BEFORE_GIVING_UP } from '@main/games/spellitony/circles';
import { spellitonyPlays } from '@main/games/spellitony/state';
import { Scales } from './worth';

export type Coached = CoachedGame<SpellitonyTypes>;

const letter = z.string().regex(/^\p{Ll}$/u);
const word = z.string().regex(/^\p{Ll}{1,7}$/u);

/** What the rules note of a turn. A released record has none of it. */
const notesSchema = z
  .object({
    /** On the opening turn, by seat. */
    offers: z.array(word.nullable()).optional(),
    discard: z
      .object({
        letter,
        take: z.enum(['deck', 'face-up']),
        faceUp: letter.nullable(),
        hasDeck: z.boolean(),
      })
      .optional(),
  })
  .catch({});

export type Notes = z.infer<typeof notesSchema>;

export function notesOf(notes: unknown): Notes {
  return notesSchema.parse(notes ?? {});
}

/** How the game stood as a turn began. */
export interface Situation {
  turn: number;
  seat: number;
  board: string;
  hands: readonly string[];
  /** The words that have stood. */
  spent: string[];
  totals: number[];
  /** Points ahead of the best of the others. */
  lead: number;
  /** How many more turns in a row with no word would end the game. Infinite with set turns. */
  passesToEnd: number;
  /** The word that stood, if any. */
  played: Play | null;
  notes: Notes;
  scales: Scales;
  /** The words that these cards make here, of those that a player could fairly know. */
  fairPlays(hand: string): Play[];
}

export function* situationsOf({
  options,
  turns,
  sheet,
  dictionary,
}: Coached): Generator<Situation> {
  const seats = sheet.totals.length;
  const scales = new Scales(dictionary);
  const points = sheet.totals.map(() => 0);
  let spent: string[] = [];
  let wordless = 0;
  const mayGiveUpAt = setTurnsOf(options) === null ? TURNS_EACH_BEFORE_GIVING_UP * seats : Infinity;

  for (const [turn, { seat, board, hands, played: tried, notes }] of turns.entries()) {
    const played = tried && !tried.refused ? tried : null;
    // A word on the table that nobody made is a fresh one.
    if (options.freshWords && board !== '' && !spent.includes(board)) spent = [...spent, board];
    const totals = points.map(
      (own, each) => own + handicapPoints(sheet.handicaps?.given[each] ?? {}, own, sheet.best),
    );
    const position = { board, spent };
    yield {
      turn,
      seat,
      board,
      hands,
      spent,
      totals,
      lead: itemAt(totals, seat) - Math.max(...totals.filter((_, each) => each !== seat)),
      passesToEnd: Math.max(options.wordlessCircles * seats - wordless, mayGiveUpAt - turn),
      played,
      notes: notesOf(notes),
      scales,
      fairPlays: (hand) =>
        fairPlays((words) => spellitonyPlays({ ...position, hand }, options, words), dictionary),
    };
    wordless = played ? 0 : wordless + 1;
    if (played) spent = [...spent, played.word];
    const bonus = sheet.rows[Math.floor(turn / seats)]?.cells[seat]?.bonus ?? 0;
    points[seat] = itemAt(points, seat) + (played?.worth ?? 0) + bonus;
  }
}
