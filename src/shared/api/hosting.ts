import { z } from 'zod';
import { GAME_IDS, type HouseRules } from '@shared/games';
import { MAX_SEATS, MIN_SEATS } from '@shared/games/house-rules';
import { houseRulesSchema } from '@shared/games/schemas';
import type { Message } from '@shared/i18n';
import type { UnfinishedGame, UnfinishedRoom } from '@shared/protocol/bridge';
import { call, id, language, name, once } from './call';
import type { OpenTable } from './host-socket';

/** Opening a table or a class first saves and closes whatever was open. */
export const HOSTING_CALLS = {
  'host-table': once(
    call<OpenTable>()('host', {
      tableName: name,
      mode: z.enum(['lan', 'solo', 'tutorial']),
      game: z.enum(GAME_IDS).optional(),
      language,
    }),
  ),
  /** The book's rules, with the host's own dictionary and letter values. */
  'real-cards-rules': call<HouseRules>()('host', { game: z.enum(GAME_IDS), language }),
  /** Seats these names clockwise, starts the match, and remembers the letter values. */
  'host-real-cards': once(
    call<OpenTable>()('host', {
      tableName: name,
      players: z.array(name).min(MIN_SEATS).max(MAX_SEATS),
      rules: houseRulesSchema,
    }),
  ),
  /** `problems` name the saved games that could not be read, and what became of them. */
  'saved-games': call<{ games: UnfinishedGame[]; problems: Message[] }>()('host', {}),
  'resume-game': once(call<OpenTable>()('host', { tableId: id })),
  'discard-game': once(call()('host', { tableId: id })),
  /** Opens a class's room: a new one, or the unfinished one with this id. */
  'host-class': once(call<OpenTable>()('host', { resume: id.nullable() })),
  'saved-lesson': call<UnfinishedRoom | null>()('host', {}),
  /** Closes the table or room. With `save`, an unfinished game or lesson can be resumed later. */
  'stop-hosting': once(call()('host', { save: z.boolean() })),
  /** Gives the new token. Every other socket that came with the old one is closed. */
  'replace-token': call<string>()('host', {}),
  /** Fills `nearby` in this socket's view, until it is switched off or the socket closes. */
  'look-nearby': call()('local', { on: z.boolean() }),
};
