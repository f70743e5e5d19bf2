import { join } from 'node:path';
import { type Stored, whole } from '@shared/formats';
import { freeLook, knownLook } from '@shared/library/looks';
import type { Message } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { merged, type Person, personNamed, personWithId, renamed } from '@shared/library/people';
import { handicapSchema } from '@shared/games/rule-schemas';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import { onDisk, readText, replaceFile, setAside } from './files';
import { PEOPLE } from './frozen';
import { parseStored, refuseDamaged, refuseNewer } from './stored';

/** A change that was made. Its message tells of a damaged file that was set aside for it. */
type Changed = Outcome<Message | undefined>;

const PEOPLE_FILE = PEOPLE.into<Person[]>(({ people }) =>
  whole(
    people.map(({ look, handicaps, ...person }) => ({
      ...person,
      look: knownLook(look) ?? freeLook([], []),
      ...(handicaps && { handicaps: playable(handicaps) }),
    })),
  ),
);

/** A handicap that the table would refuse is left out. */
function playable(handicaps: Record<string, object>): Person['handicaps'] {
  const checked = Object.entries(handicaps).flatMap(([game, stored]) => {
    const parsed = handicapSchema.safeParse(stored);
    return parsed.success ? [[game, parsed.data] as const] : [];
  });
  return Object.fromEntries(checked);
}

const GONE = refuse('storage.personGone');

const pathOf = (dataDir: string): string => join(dataDir, 'people.json');

/** Latest first. Nobody, if the file cannot be used: the next change says why. */
export function readPeople(dataDir: string): Person[] {
  const loaded = load(pathOf(dataDir));
  return loaded.ok && loaded.value.is === 'whole' ? loaded.value.value : [];
}

/** Reads, alters and writes in one step, so that a table and the score book undo nothing of each other's. */
export function changePeople(
  dataDir: string,
  alter: (people: Person[]) => Outcome<Person[]>,
): Changed {
  const path = pathOf(dataDir);
  const loaded = load(path);
  if (!loaded.ok) return loaded;
  const stored = loaded.value;
  if (stored.is === 'newer') return refuseNewer('people', path);
  const people = alter(stored.is === 'whole' ? stored.value : []);
  if (!people.ok) return people;

  return onDisk('storage.cannotSavePeople', path, () => {
    const keptAt = stored.is === 'damaged' ? setAside(dataDir, path) : undefined;
    const file = { format: PEOPLE.newest, people: people.value };
    replaceFile(path, `${JSON.stringify(file, null, 2)}\n`);
    return succeed(keptAt === undefined ? undefined : refuseDamaged('people', keptAt).why);
  });
}

/** Refused if the name means somebody else. */
export function renamePerson(dataDir: string, id: string, typed: string): Changed {
  return changePeople(dataDir, (people) => {
    const person = personWithId(people, id);
    if (!person) return GONE;
    const name = cleanText(typed, MAX_NAME_LENGTH);
    if (!name) return refuse('refused.blankName');
    const holder = personNamed(people, name) ?? person;
    if (holder !== person) return refuse('storage.nameTaken', { name, holder: holder.name });
    const kept = { ...renamed(person, name), newcomer: undefined };
    return succeed(people.map((each) => (each === person ? kept : each)));
  });
}

export function mergePeople(dataDir: string, keptId: string, goneId: string): Changed {
  return changePeople(dataDir, (people) => {
    const [kept, gone] = [personWithId(people, keptId), personWithId(people, goneId)];
    if (!kept || !gone) return GONE;
    if (kept === gone) return succeed(people);
    const others = people.filter((each) => each !== gone);
    return succeed(others.map((each) => (each === kept ? merged(kept, gone) : each)));
  });
}

export function removePerson(dataDir: string, id: string): Changed {
  return changePeople(dataDir, (people) => {
    const person = personWithId(people, id);
    return succeed(people.filter((each) => each !== person));
  });
}

function load(path: string): Outcome<Stored<Person[]>> {
  return onDisk('storage.cannotReadPeople', path, () => {
    const text = readText(path);
    return succeed(text === null ? whole<Person[]>([]) : parseStored(text, PEOPLE_FILE));
  });
}
