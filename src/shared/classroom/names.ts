import { foldWord, isSameName, nameKey } from '@shared/text';

// A register has first names, with as much of a surname as tells two Sams apart.

/** Whether `long` may be `short` with more of the surname: Sam B of Sam, or Sam Br of Sam B. */
export function isFullerName(long: string, short: string): boolean {
  const fuller = nameKey(foldWord(long));
  const start = nameKey(foldWord(short)).replace(/ \d+$/, '');
  if (fuller === start || /\d$/.test(fuller)) return false;
  return fuller.startsWith(start.includes(' ') ? start : `${start} `);
}

export interface RegisterMatch<Known> {
  /** The pasted names that the class has already. */
  repeated: string[];
  fresh: string[];
  /** Pupils who may be among the `fresh`. No surname is kept, so only the teacher can tell. */
  unsure: { pupil: Known; names: string[] }[];
}

export function matchRegister<Known extends { name: string }>(
  pupils: readonly Known[],
  pasted: readonly string[],
): RegisterMatch<Known> {
  const unlisted = pupils.filter(({ name }) => !pasted.some((each) => isSameName(each, name)));
  const isRepeated = (name: string): boolean =>
    pupils.some((pupil) => isSameName(pupil.name, name)) ||
    unlisted.some((pupil) => isFullerName(pupil.name, name));
  const fresh = pasted.filter((name) => !isRepeated(name));
  const unsure = unlisted
    .map((pupil) => ({ pupil, names: fresh.filter((name) => isFullerName(name, pupil.name)) }))
    .filter(({ names }) => names.length > 0);
  return { repeated: pasted.filter(isRepeated), fresh, unsure };
}

/** A register's pupils, as `new-class` and `add-pupils` take them. */
export function registerOf(pupils: readonly { name: string; group?: string }[]): {
  names: string[];
  spellingGroups: Record<string, string>;
} {
  const groups = pupils.flatMap(({ name, group }) => (group ? [[name, group]] : []));
  return { names: pupils.map(({ name }) => name), spellingGroups: Object.fromEntries(groups) };
}
