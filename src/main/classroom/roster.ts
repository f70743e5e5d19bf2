import { isDeepStrictEqual } from 'node:util';
import { tidied } from '@shared/games/handicaps';
import { type LanguageId, languageIn } from '@shared/languages';
import { freeLook, type Look } from '@shared/library/looks';
import { message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { RosterAction } from '@shared/classroom/actions';
import { isFullerName, matchRegister } from '@shared/classroom/names';
import type { Pupil } from '@shared/classroom/views';
import {
  cleanName,
  cleanText,
  foldWord,
  isBlankName,
  isSameName,
  MAX_TABLE_NAME_LENGTH,
  numberedName,
} from '@shared/text';
import { type Deletion, erase } from '@main/storage/deletions';
import { latestLanguage } from '@main/storage/lessons';
import { listClasses, readRoster } from '@main/storage/rosters';
import { archiveYear, isArchived, listYears, reopenYear } from '@main/storage/years';
import { newId } from '@main/runtime/tokens';
import { isPlaying } from './groups';
import { savedRoom } from './saved';
import { carryListOver, noteListInLesson, restoreLists } from './spelling-groups';
import {
  type Change,
  type Context,
  newLesson,
  pupilOf,
  type RoomState,
  setLanguage,
} from './state';

// Who is in the class. Who has joined the lesson is in joining.ts.

export type ClassAction = Exclude<
  RosterAction,
  {
    type:
      | 'remove-pupil'
      | 'settle-claim'
      | 'allow-claims'
      | 'confirm-devices'
      | 'lower-hand'
      | 'merge-pupils'
      | 'move-results'
      | 'return-work';
  }
>;

export type Register = Omit<Extract<ClassAction, { type: 'add-pupils' }>, 'type'>;

/** The parts of a room that hold pupils' names. */
type Named = Pick<RoomState, 'pupils' | 'claims' | 'attendance'>;

export const PUPIL_GONE = refuse('room.pupilGone');

export function changeClass(change: Change, action: ClassAction): Refusal | undefined {
  const { state } = change;
  const namesThisClass = 'classId' in action && action.classId === state.class?.id;
  const running = state.groups.some(isPlaying) ? refuse('room.gamesRunning') : undefined;

  switch (action.type) {
    case 'new-class':
      return running ?? startClass(change, action);
    case 'choose-class':
      return namesThisClass ? undefined : (running ?? chooseClass(change, action.classId));
    case 'delete-class':
      return (namesThisClass ? running : undefined) ?? eraseClass(change, action.classId);
    case 'start-year':
      return namesThisClass ? (running ?? startYear(change, action)) : refuse('years.already');
    case 'reopen-year':
      return running ?? goBackToYear(change, action.classId);
    case 'rename-class':
      return renameClass(change, action.name);
    case 'add-pupils':
      return state.class ? addPupils(change, action) : refuse('room.classFirst');
    case 'rename-pupil':
      return renamePupil(state, action.pupilId, action.name);
    case 'set-pupil':
      return setPupil(state, action);
    case 'set-spelling-group':
      return setSpellingGroup(state, action.pupilIds, action.spellingGroup ?? '');
    case 'delete-pupil':
      return erasePupil(change, action.pupilId);
  }
}

export function pupilNamed({ pupils }: Named, name: string): Pupil | undefined {
  return pupils.find((pupil) => isSameName(pupil.name, name));
}

/** The pupil with this name. Accents, which a keyboard may lack, count only between two pupils. */
export function pupilMeant(state: RoomState, typed: string): Pupil | undefined {
  const alike = state.pupils.filter(({ name }) => isSameName(foldWord(name), foldWord(typed)));
  return alike.length === 1 ? alike[0] : pupilNamed(state, typed);
}

export function enrol({ pupils }: Named, name: string): Pupil {
  const pupil = { id: newId(), name, look: lookAmong(pupils) };
  pupils.push(pupil);
  return pupil;
}

/** Takes a pupil out of the room's state. The database is the caller's job. */
export function removeFromRoom(state: RoomState, pupilId: string): void {
  const isOthers = (each: { pupilId: string | null }): boolean => each.pupilId !== pupilId;
  state.pupils = state.pupils.filter(({ id }) => id !== pupilId);
  state.attendance = state.attendance.filter(isOthers);
  state.claims = state.claims.filter(isOthers);
  delete state.dictation?.answers[pupilId];
}

/** The score book can merge and delete people while a room is open, and a stale copy would undo that. */
export function rereadRoster({ state, database }: Change): void {
  const pupils = state.class && readRoster(database, state.class.id)?.pupils;
  if (!pupils || isDeepStrictEqual(pupils, JSON.parse(JSON.stringify(state.pupils)))) return;
  for (const { id } of state.pupils) {
    if (!pupils.some((pupil) => pupil.id === id)) removeFromRoom(state, id);
  }
  state.pupils = pupils;
}

/** A class has more pupils than there are pictures, so those who share one differ in colour. */
function lookAmong(pupils: readonly Pupil[]): Look {
  const looks = pupils.map(({ look }) => look);
  const { picture } = freeLook([], looks);
  const twins = looks.filter((look) => look.picture === picture);
  return { picture, colour: freeLook(twins, looks).colour };
}

function startClass(
  change: Change,
  { name: typed, language, ...register }: Extract<ClassAction, { type: 'new-class' }>,
): Refusal | undefined {
  const name = checkClassName(change, typed);
  if (!name.ok) return name;
  beginLesson(change, { id: newId(), name: name.value }, [], language);
  return addPupils(change, register);
}

function chooseClass(change: Change, classId: string): Refusal | undefined {
  const roster = readRoster(change.database, classId);
  if (!roster || isArchived(change.database, classId)) return refuse('storage.classGone');
  const { id, name, pupils } = roster;
  beginLesson(change, { id, name }, pupils, latestLanguage(change.database, id));
  restoreLists(change, id);
}

function startYear(
  change: Change,
  { classId, names }: Extract<ClassAction, { type: 'start-year' }>,
): Refusal | undefined {
  const nextId = newId();
  const endedAt = new Date(change.clock.timeOfDay()).toISOString();
  archiveYear(change.database, classId, { nextId, endedAt, keepsNames: names === 'keep' });
  return chooseClass(change, nextId);
}

function goBackToYear(change: Change, yearId: string): Refusal | undefined {
  const { database, state } = change;
  const [latest] = state.class ? listYears(database, state.class.id) : [];
  if (!state.class || latest?.id !== yearId) return refuse('storage.classGone');
  if (!latest.canReopen) return refuse('years.cannotReopen');
  reopenYear(database, yearId, state.class.id);
  return chooseClass(change, yearId);
}

/** The pupils' devices become visitors again. A list that is chosen stays, with its language. */
function beginLesson(
  change: Change,
  chosen: RoomState['class'],
  pupils: Pupil[],
  usualLanguage?: LanguageId,
): void {
  const { state, clock } = change;
  state.class = chosen;
  state.pupils = pupils;
  state.attendance = [];
  state.claims = [];
  state.unnamed = [];
  state.notices = [];
  state.barredNames = [];
  state.paused = false;
  state.dictation = null;
  state.revealedWords = [];
  state.stoppedWords = [];
  state.practice = null;
  state.groupLists = [];
  state.lesson = newLesson(clock.timeOfDay(), languageIn(state.lesson).id);
  noteListInLesson(change);
  if (usualLanguage && !state.list) setLanguage(state, usualLanguage);
}

function renameClass(change: Change, typed: string): Refusal | undefined {
  const chosen = change.state.class;
  if (!chosen) return refuse('room.classFirst');
  const name = checkClassName(change, typed, chosen.id);
  if (!name.ok) return name;
  chosen.name = name.value;
}

function checkClassName({ database }: Context, typed: string, ownId?: string): Outcome<string> {
  const name = cleanText(typed, MAX_TABLE_NAME_LENGTH);
  if (isBlankName(name)) return refuse('room.classNeedsName');
  const others = listClasses(database).filter(({ id }) => id !== ownId);
  const isTaken = others.some((other) => isSameName(other.name, name));
  return isTaken ? refuse('room.classExists', { name }) : succeed(name);
}

function addPupils({ state, mostPupils }: Change, register: Register): Refusal | undefined {
  const first = register.names.map(cleanName).find((name) => !isBlankName(name));
  const before = structuredClone(state.pupils);
  const refusal = takeRegister(state, register, mostPupils);
  if (refusal) return refusal;
  const changesNothing = isDeepStrictEqual(before, state.pupils);
  if (first && changesNothing) return refuse('room.nameInUse', { name: first });
}

/** Names that the class already has are not added, so a whole register can be read again. */
export function takeRegister(
  state: Named,
  { names: typed, spellingGroups = {}, renames = {} }: Register,
  mostPupils: number,
): Refusal | undefined {
  const names = typed.map(cleanName).filter((name) => !isBlankName(name));
  const { fresh, unsure } = matchRegister(state.pupils, names);
  for (const { pupil } of unsure) {
    const name = renames[pupil.id];
    if (name === undefined) return refuse('room.whichIsKnown', { name: pupil.name });
    const refusal = name === null ? undefined : renamePupil(state, pupil.id, name);
    if (refusal) return refusal;
  }
  const newcomers = fresh.filter((name) => !pupilNamed(state, name));
  const count = state.pupils.length + newcomers.length;
  if (count > mostPupils) return refuse('room.tooManyPupils', { most: mostPupils, count });
  for (const name of newcomers)
    enrol(
      state,
      numberedName(name, (each) => pupilNamed(state, each) !== undefined),
    );
  for (const [name, group] of Object.entries(spellingGroups)) {
    const pupil = pupilListedAs(state, cleanName(name));
    if (pupil) putInGroup(state, pupil, group);
  }
}

/** Red and RED are one group, which keeps the name that it had first. A blank name is no group. */
function putInGroup({ pupils }: Named, pupil: Pupil, typed: string): void {
  const name = cleanName(typed);
  const known = pupils.find(({ spellingGroup = '' }) => isSameName(spellingGroup, name));
  pupil.spellingGroup = isBlankName(name) ? undefined : (known?.spellingGroup ?? name);
}

/** A register that has lost one of its Sams calls the other plain Sam. */
function pupilListedAs(state: Named, listed: string): Pupil | undefined {
  const fuller = state.pupils.filter(({ name }) => isFullerName(name, listed));
  return pupilNamed(state, listed) ?? (fuller.length === 1 ? fuller[0] : undefined);
}

function renamePupil(state: Named, pupilId: string, typed: string): Refusal | undefined {
  const pupil = pupilOf(state, pupilId);
  if (!pupil) return PUPIL_GONE;
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');
  if ((pupilNamed(state, name) ?? pupil) !== pupil) return refuse('room.nameInUse', { name });
  pupil.name = name;
  for (const claim of state.claims) if (claim.pupilId === pupilId) claim.name = name;
  // The teacher has chosen this name, so it stays on the roster.
  for (const each of state.attendance) if (each.pupilId === pupilId) each.typed = false;
}

function setPupil(
  state: RoomState,
  { pupilId, ability, handicap }: Extract<ClassAction, { type: 'set-pupil' }>,
): Refusal | undefined {
  const pupil = pupilOf(state, pupilId);
  if (!pupil) return PUPIL_GONE;
  pupil.ability = ability ?? undefined;
  pupil.handicap = tidied(handicap);
}

function setSpellingGroup(
  state: RoomState,
  pupilIds: string[],
  typed: string,
): Refusal | undefined {
  carryListOver(state, pupilIds, cleanName(typed));
  for (const pupilId of pupilIds) {
    const pupil = pupilOf(state, pupilId);
    if (!pupil) return PUPIL_GONE;
    putInGroup(state, pupil, typed);
  }
}

function erasePupil(change: Change, pupilId: string): Refusal | undefined {
  const { state } = change;
  const pupil = pupilOf(state, pupilId);
  if (!pupil) return eraseFormerPupil(change, pupilId);
  eraseForGood(change, { kind: 'person', id: pupilId });
  const deviceId = state.attendance.find((each) => each.pupilId === pupilId)?.deviceId;
  if (deviceId) state.notices.push({ deviceId, why: message('room.removed') });
  state.barredNames = state.barredNames.filter((name) => !isSameName(name, pupil.name));
  state.claims = state.claims.filter(({ name }) => !isSameName(name, pupil.name));
  removeFromRoom(state, pupilId);
}

function eraseFormerPupil(change: Change, pupilId: string): Refusal | undefined {
  const { state, database } = change;
  const years = state.class ? listYears(database, state.class.id) : [];
  const pupils = years.flatMap(({ id }) => readRoster(database, id)?.pupils ?? []);
  if (!pupilOf({ pupils }, pupilId)) return PUPIL_GONE;
  eraseForGood(change, { kind: 'person', id: pupilId });
  state.corrections = (state.corrections ?? 0) + 1;
}

function eraseClass(change: Change, classId: string): undefined {
  eraseForGood(change, { kind: 'class', id: classId });
  if (classId === change.state.class?.id) beginLesson(change, null, []);
}

function eraseForGood(change: Change, deletion: Deletion): void {
  const { state, database, data } = change;
  erase(database, deletion);
  change.erases = true;
  // A list may be named after a pupil. `erase` has blanked that, and memory must not bring it back.
  const { list, groupLists, lesson } = savedRoom(database)?.state ?? state;
  Object.assign(state, { list, groupLists, lesson });
  change.effects.push(() => data.refresh());
}
