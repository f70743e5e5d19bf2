import type { Message } from '@shared/i18n';
import type { Outcome, Refusal } from '@shared/outcome';
import type { TablesAction } from '@shared/classroom/actions';
import type { GroupView, ProjectorView, PupilStatus, TablePass } from '@shared/classroom/views';
import type { Joinable, Journal } from '@main/table/ports';
import type { Entry } from '@main/table/store';
import type { Change, Context } from './state';

export interface TableJournal extends Journal<Entry> {
  /** Keeps the game for later. */
  close(): void;
  /** Deletes the game, and closes. */
  remove(): Outcome;
}

/** The journals of one room's tables. */
export interface TableFiles {
  create(tableId: string): Outcome<TableJournal>;
  open(
    tableId: string,
  ): Outcome<{ journal: TableJournal; entries: Entry[]; problem: Message | null }>;
}

export type Alteration = (change: Change) => Refusal | undefined;

/** The room, as its tables see it. */
export interface TablesRoom {
  /** As it was last saved. */
  context(): Context;
  /** Alters the room after any change that is still being saved, so perhaps not at once. */
  commit(alter: Alteration): void;
  /** Something that views show has changed at a table. They are sent shortly. */
  refresh(): void;
  files: TableFiles;
}

/** A room's running tables, as the room sees them. */
export interface Tables {
  perform(change: Change, action: TablesAction): Refusal | undefined;
  /** Ends every change: fits the groups to whoever is in `attendance` now. */
  settle(change: Change): void;
  /** Brings the tables into line with the saved state, and with who is connected. */
  follow(): void;
  entrance(tableId: string): Pick<Joinable, 'connect'> | undefined;
  passFor(pupilId: string): TablePass | null;
  stuck(pupilId: string): PupilStatus['stuck'];
  groupViews(): GroupView[];
  goodWords(): ProjectorView['goodWords'];
  /** Takes the tables' latest results into the lesson now. */
  collect(): void;
  /** The same, as part of another change. */
  collectInto(change: Change): void;
  close(how: { save: boolean }): void;
}
