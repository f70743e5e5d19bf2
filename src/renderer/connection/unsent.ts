import { shallowRef, type ShallowRef } from 'vue';
import type { LanguageId } from '@shared/languages';
import { type DiaryChange, isIn } from '@shared/library/diary';
import { readStored, writeStored } from '@renderer/ui/storage';
import { randomId } from './requests';

/** A change to a person's diary that the host has yet to confirm. */
export interface UnsentChange {
  id: string;
  personId: string;
  language: LanguageId;
  change: DiaryChange;
  /** Whether it was made with the host's link, which another tab may not have. */
  asHost: boolean;
}

/** A move tells all that the one before it did. A result is never replaced. */
function outdates(later: UnsentChange, earlier: UnsentChange): boolean {
  const [now, before] = [later.change, earlier.change];
  if (later.personId !== earlier.personId || later.language !== earlier.language) return false;
  if (now.kind !== 'play' || before.kind !== 'play') return false;
  return !before.play.result && isIn(before.play, now.play.puzzle);
}

/** Outlasts the page and is shared by its tabs, so that a move made out of reach is not lost. */
export class Unsent {
  /** Oldest first. */
  readonly changes: ShallowRef<UnsentChange[]> = shallowRef([]);
  /** False while the browser refuses to store them. */
  private isStored = true;

  constructor() {
    this.refresh();
  }

  refresh(): void {
    if (this.isStored) this.changes.value = readStored<UnsentChange[]>('device', 'unsent') ?? [];
  }

  add(change: Omit<UnsentChange, 'id'>): void {
    const added = { id: randomId(), ...change };
    this.alter((all) => [...all.filter((each) => !outdates(added, each)), added]);
  }

  remove(id: string): void {
    this.alter((all) => all.filter((each) => each.id !== id));
  }

  private alter(alter: (all: UnsentChange[]) => UnsentChange[]): void {
    this.refresh();
    this.changes.value = alter(this.changes.value);
    this.isStored = writeStored('device', 'unsent', this.changes.value);
  }
}
