import { z } from 'zod';
import { GAME_IDS, type GameId } from '@shared/games';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, foldWord } from '@shared/text';
import type { Position } from '@main/engine/game';

export interface GamePosition extends Position {
  game: GameId;
}

/** What each game calls the cards on the table, and whether a turn can begin with none. */
const BOARDS: Record<GameId, { field: 'line' | 'table'; mayBeEmpty: boolean }> = {
  wordspiel: { field: 'line', mayBeEmpty: false },
  spellitony: { field: 'table', mayBeEmpty: true },
};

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
    line: letters.optional(),
    table: letters.optional(),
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
    return refuse(`${subject} ${parsed.error.issues[0]?.message}.`);
  }

  const { hand, played, ...given } = parsed.data;
  const implied = GAME_IDS.filter((id) => given[BOARDS[id].field] !== undefined);
  const game = given.game ?? implied[0];
  if (!game) {
    const ways = GAME_IDS.map((id) => `${label(BOARDS[id].field)} for ${id}`).join(', or ');
    return refuse(`Say what is on the table: ${ways}.`);
  }
  const { field, mayBeEmpty } = BOARDS[game];
  const stray = implied.find((id) => id !== game && given[BOARDS[id].field]);
  if (stray) return refuse(`${game} takes ${label(field)}, not ${label(BOARDS[stray].field)}.`);
  const board = given[field] ?? '';
  if (board === '' && !mayBeEmpty) return refuse(`${label(field)} needs at least one letter.`);
  return succeed({ game, board, hand, spent: played ?? [] });
}

export function readJsonPosition(text: string): Outcome<GamePosition> {
  try {
    return readPosition(JSON.parse(text), (field) => `"${field}"`);
  } catch {
    return refuse(`This is not a whole JSON object on one line: ${cleanText(text, 40)}`);
  }
}
