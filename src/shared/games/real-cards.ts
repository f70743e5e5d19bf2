import { z } from 'zod';

/** Takes back the last entry, whatever it was. */
export const undoSchema = z.object({ kind: z.literal('undo') });
export type Undo = z.infer<typeof undoSchema>;

/** What a board shows of any game that is played with real cards. */
export interface LedgerView {
  canUndo: boolean;
  /** The turn's time has run out. Play moves on only when somebody says so. */
  isTimeUp: boolean;
}
