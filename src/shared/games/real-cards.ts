import { z } from 'zod';

/** Takes back the last entry, whatever it was. */
export const undoSchema = z.object({
  kind: z.literal('undo'),
  /** Which one that is, counted from 1, so that a double tap takes back no other. */
  entry: z.int().optional(),
});
export type Undo = z.infer<typeof undoSchema>;

/** What a board shows of any game that is played with real cards. */
export interface LedgerView {
  /** How many there are to undo. */
  entries: number;
  /** The turn's time has run out. Play moves on only when somebody says so. */
  isTimeUp: boolean;
}
