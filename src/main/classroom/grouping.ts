import { USUAL_ABILITY } from '@shared/games/abilities';
import type { Ability } from '@shared/games/handicaps';
import { MIN_SEATS } from '@shared/games/house-rules';
import { itemAt, range, sum } from '@shared/lists';
import { type HasRandom, shuffled } from '@main/engine/random';

interface Dealt {
  id: string;
  ability?: Ability;
}

export interface Grouping {
  by: 'random' | 'ability';
  tableSize: number;
  /** Who has sat together already, by pupil id. */
  earlier: readonly string[][];
}

/**
 * Deals pupils into tables that differ in size by one at most, with as many new partners as it can
 * find. By ability, like sits with like. Returns each table's pupil ids.
 */
export function dealIntoGroups(
  source: HasRandom,
  pupils: readonly Dealt[],
  { by, tableSize, earlier }: Grouping,
): string[][] {
  const rank = ({ ability = USUAL_ABILITY }: Dealt): number => (by === 'ability' ? ability : 0);
  const queue = shuffled(source, pupils).sort((a, b) => rank(a) - rank(b));
  const groups = groupSizes(pupils.length, tableSize).map((size) => queue.splice(0, size));
  findNewPartners(groups, meetingsIn(earlier), (a, b) => rank(a) === rank(b));
  // A table's number must not tell the class how able its pupils are.
  return shuffled(source, groups).map((group) => group.map(({ id }) => id));
}

/** A table is larger than asked only where somebody would otherwise sit alone. */
function groupSizes(pupils: number, tableSize: number): number[] {
  const mostTables = Math.max(1, Math.floor(pupils / MIN_SEATS));
  const tables = Math.min(Math.ceil(pupils / tableSize), mostTables);
  return range(tables).map((table) => Math.ceil((pupils - table) / tables));
}

/** How often two pupils have sat together. */
type Meetings = (one: Dealt, other: Dealt) => number;

function meetingsIn(earlier: readonly string[][]): Meetings {
  const partners = new Map<string, string[]>();
  for (const group of earlier) {
    for (const id of group) partners.set(id, [...(partners.get(id) ?? []), ...group]);
  }
  return (one, other) => partners.get(one.id)?.filter((id) => id === other.id).length ?? 0;
}

/** Swaps pupils between groups for as long as a swap parts more old partners than it joins. */
function findNewPartners(
  groups: Dealt[][],
  meetings: Meetings,
  maySwap: (one: Dealt, other: Dealt) => boolean,
): void {
  const places = groups.flatMap((group) => group.map((_, index) => ({ group, index })));
  const staleness = (pupil: Dealt, { group, index }: (typeof places)[number]): number =>
    sum(group.map((partner, at) => (at === index ? 0 : meetings(pupil, partner))));

  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (const here of places) {
      const one = itemAt(here.group, here.index);
      const stale = staleness(one, here);
      if (stale === 0) continue;
      const there = places.find((place) => {
        const other = itemAt(place.group, place.index);
        if (place.group === here.group || !maySwap(one, other)) return false;
        return staleness(one, place) + staleness(other, here) < stale + staleness(other, place);
      });
      if (!there) continue;
      here.group[here.index] = itemAt(there.group, there.index);
      there.group[there.index] = one;
      hasSwapped = true;
    }
  }
}
