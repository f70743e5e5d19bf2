import { z } from 'zod';
import { GAME_IDS, type GameId } from '@shared/games';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, foldWord } from '@shared/text';
import type { Position } from '@main/engine/game';
import { GAME_PARTS } from '@main/games';

export interface GamePosition extends Position {
  game: GameId;
}

const fieldOf = (game: GameId): string => GAME_PARTS[game].board.field;

/** What the games call the cards on the table. */
export const BOARD_FIELDS = GAME_IDS.map(fieldOf);

/** Letters as people type them: in either case, and with spaces or commas between. */
const letters = z
  .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
  .transform((text) => foldWord(text).replace(/[\s,]/g, ''))
  .pipe(z.string().regex(/^[a-z]*$/, 'can have only the letters A to Z'));

const positionSchema = z.object(
  {
    game: z
      .string('must be text')
      .transform(foldWord)
      .pipe(z.enum(GAME_IDS, `must be ${GAME_IDS.join(' or ')}`))
      .optional(),
    ...Object.fromEntries(BOARD_FIELDS.map((field) => [field, letters.optional()])),
    hand: letters,
    played: z.array(letters, 'must be a list of words').nullish(),
  },
  'must be a JSON object',
);

/** `label` gives a field's name as the user wrote it: as a flag, or as a key. */
export function readPosition(
  fields: unknown,
  label: (field: string) => string,
): Outcome<GamePosition> {
  const parsed = positionSchema.safeParse(fields);
  if (!parsed.success) {
    const [field] = parsed.error.issues[0]?.path ?? [];
    const subject = field === undefined ? 'A position' : label(String(field));
    return refuse('text', { text: `${subject} ${parsed.error.issues[0]?.message}.` });
  }

  const { hand, played, ...rest } = parsed.data;
  const given: Record<string, string | undefined> = rest;
  const implied = GAME_IDS.filter((id) => given[fieldOf(id)] !== undefined);
  const game = rest.game ?? implied[0];
  if (!game) {
    const ways = GAME_IDS.map((id) => `${label(fieldOf(id))} for ${id}`).join(', or ');
    return refuse('text', { text: `Say what is on the table: ${ways}.` });
  }
  const { field, mayBeEmpty } = GAME_PARTS[game].board;
  const stray = implied.find((id) => id !== game && given[fieldOf(id)]);
  if (stray)
    return refuse('text', { text: `${game} takes ${label(field)}, not ${label(fieldOf(stray))}.` });
  const board = given[field] ?? '';
  if (board === '' && !mayBeEmpty)
    return refuse('text', { text: `${label(field)} needs at least one letter.` });
  return succeed({ game, board, hand, spent: played ?? [] });
}

export function readJsonPosition(text: string): Outcome<GamePosition> {
  try {
    return readPosition(JSON.parse(text), (field) => `"${field}"`);
  } catch {
    return refuse('text', {
      text: `This is not a whole JSON object on one line: ${cleanText(text, 40)}`,
    });
  }
}
