import fs from 'node:fs';
import { basename, join } from 'node:path';
import { type Stored, whole } from '@shared/formats';
import { freeLook, knownLook } from '@shared/library/looks';
import type { Message } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import {
  type ClassRecord,
  type LessonRecord,
  type Roster,
  withLesson,
} from '@shared/classroom/report';
import type { ClassSummary, Pupil } from '@shared/classroom/views';
import { handicapSchema } from '@shared/games/rule-schemas';
import { isSafeId, namesIn, onDisk, readText, replaceFile, setAside } from './files';
import { CLASS } from './frozen';
import { inKnownLanguage, parseStored, refuseDamaged, refuseNewer } from './stored';

// A class is one file, with its pupils and all their results. Its id is in the file's name.

type ClassFile = Omit<ClassRecord, 'id'>;

const CLASS_FILE = CLASS.into<ClassFile>(({ pupils, lessons, ...rest }) => {
  const read = lessons.map(inKnownLanguage);
  if (read.some(({ is }) => is !== 'whole')) return { is: 'newer' };
  return whole({
    ...rest,
    lessons: read.flatMap((lesson) => (lesson.is === 'whole' ? [lesson.value] : [])),
    pupils: pupils.map(({ look, handicap, ...pupil }) => {
      const playable = handicapSchema.safeParse(handicap);
      return {
        ...pupil,
        look: knownLook(look) ?? freeLook([], []),
        ...(playable.success && { handicap: playable.data }),
      };
    }),
  });
});

const ENDING = '.class.json';
const GONE = refuse('storage.classGone');

const folderOf = (dataDir: string): string => join(dataDir, 'classes');
const pathOf = (dataDir: string, id: string): string => join(folderOf(dataDir), id + ENDING);

/** By name. A damaged file is set aside, and `problems` says so. */
export function listClasses(dataDir: string): { classes: ClassSummary[]; problems: Message[] } {
  const folder = folderOf(dataDir);
  const ids = onDisk('storage.cannotListClasses', folder, () => succeed(namesIn(folder, ENDING)));
  if (!ids.ok) return { classes: [], problems: [ids.why] };

  const read = ids.value.filter(isSafeId).map((id) => readClass(dataDir, id));
  const classes = read
    .flatMap((each) => (each.ok ? [summaryOf(each.value)] : []))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return { classes, problems: read.flatMap((each) => (each.ok ? [] : [each.why])) };
}

function summaryOf({ id, name, pupils, lessons }: ClassRecord): ClassSummary {
  return { id, name, pupils: pupils.length, lessons: lessons.length };
}

export function readClass(dataDir: string, id: string): Outcome<ClassRecord> {
  const path = pathOf(dataDir, id);
  return onDisk('storage.cannotReadClass', path, () => {
    const stored = isSafeId(id) ? load(path) : null;
    if (!stored) return GONE;
    if (stored.is === 'newer') return refuseNewer('class', path);
    if (stored.is === 'damaged') return refuseDamaged('class', setAside(dataDir, path));
    return succeed({ id, ...stored.value });
  });
}

/**
 * Writes the roster, and adds the lesson or brings it up to date. Other lessons stay, and so does
 * every pupil with results in them. The message tells of a damaged file that was set aside for it.
 */
export function saveClass(
  dataDir: string,
  roster: Roster,
  lesson?: LessonRecord,
): Outcome<Message | undefined> {
  if (!isSafeId(roster.id)) return GONE;
  const path = pathOf(dataDir, roster.id);
  return onDisk('storage.cannotSaveClass', folderOf(dataDir), () => {
    const stored = load(path);
    if (stored?.is === 'newer') return refuseNewer('class', path);
    const keptAt = stored?.is === 'damaged' ? setAside(dataDir, path) : undefined;
    const earlier = stored?.is === 'whole' ? stored.value.lessons : [];
    const pupils = [...roster.pupils];
    if (stored?.is === 'whole') pupils.push(...leftOff(roster, stored.value, lesson));
    write(path, withLesson({ ...roster, pupils }, earlier, lesson));
    return succeed(keptAt === undefined ? undefined : refuseDamaged('class', keptAt).why);
  });
}

/** Only deleting a pupil loses their results: a saved room's roster may be out of date. */
function leftOff(roster: Roster, stored: ClassFile, lesson?: LessonRecord): Pupil[] {
  const others = stored.lessons.filter(({ id }) => id !== lesson?.id);
  return stored.pupils.filter(
    ({ id }) =>
      !roster.pupils.some((pupil) => pupil.id === id) &&
      others.some(({ attempts }) => attempts.some(({ pupilId }) => pupilId === id)),
  );
}

/** For good, and safe to repeat. An open room must start its own journals afresh. */
export function deletePupil(dataDir: string, classId: string, pupilId: string): Outcome {
  const record = readClass(dataDir, classId);
  if (!record.ok && record.why.code !== GONE.why.code) return record;
  if (record.ok) {
    const pupils = record.value.pupils.filter(({ id }) => id !== pupilId);
    const saved = onDisk('storage.cannotSaveClass', folderOf(dataDir), () => {
      write(
        pathOf(dataDir, classId),
        withLesson({ ...record.value, pupils }, record.value.lessons),
      );
      return succeed(undefined);
    });
    if (!saved.ok) return saved;
  }
  return deleteFiles(dataDir, classId, (path) => path !== pathOf(dataDir, classId));
}

/** For good, and safe to repeat. An open room must start its own journals afresh. */
export function deleteClass(dataDir: string, classId: string): Outcome {
  return deleteFiles(dataDir, classId, () => true);
}

/** Besides its own file, a class may have drafts that a crash left, and copies set aside. */
function deleteFiles(dataDir: string, id: string, isDoomed: (path: string) => boolean): Outcome {
  if (!isSafeId(id)) return GONE;
  const ofClass = new RegExp(`^(\\d{4}-\\d\\d-\\d\\d-\\w{8}-)?${id}\\.class\\.json`);
  return onDisk('storage.cannotDeleteClass', dataDir, () => {
    const paths = [join(dataDir, 'set-aside'), folderOf(dataDir)].flatMap(pathsIn);
    for (const path of paths) if (ofClass.test(basename(path)) && isDoomed(path)) fs.rmSync(path);
    return succeed(undefined);
  });
}

function pathsIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => join(folder, name)) : [];
}

function load(path: string): Stored<ClassFile> | null {
  const text = readText(path);
  return text === null ? null : parseStored(text, CLASS_FILE);
}

function write(path: string, { name, pupils, lessons }: ClassFile): void {
  replaceFile(path, `${JSON.stringify({ format: CLASS.newest, name, pupils, lessons })}\n`);
}
