import type { Call } from '@shared/api';
import { among } from '@shared/protocol/among';
import { doorActionSchema } from '@shared/protocol/client-messages';
import { type Outcome, type Refusal, refuse } from '@shared/outcome';
import {
  dictationActionSchema,
  practiceActionSchema,
  type PupilAction,
  pupilActionSchema,
  type RoomAction,
  tablesActionSchema,
  type TeacherQuery,
} from '@shared/classroom/actions';
import type { Identity } from './devices';
import { answerDictation, performDictation } from './dictation';
import {
  allowClaims,
  attendanceAt,
  giveUpName,
  mergePupils,
  pickName,
  removePupil,
  setHand,
  settleClaim,
  typeName,
} from './joining';
import { confirmDevices } from './own-devices';
import { performPractice } from './practice';
import type { RoomTables } from './tables';
import { changeClass } from './roster';
import type { Asker, Change } from './state';
import { moveResults, returnWork } from './work';

/** The requests that alter the room. */
export type RoomCommand = Exclude<RoomAction, TeacherQuery | Call>;

const isPupils = among(pupilActionSchema);
const isAboutDoor = among(doorActionSchema);
const isAboutTables = among(tablesActionSchema);
const isAboutDictation = among(dictationActionSchema);
const isAboutPractice = among(practiceActionSchema);

/** Any request that is not listed as a pupil's is the teacher's alone, so a new one is safe. */
export function forbidden({ kind }: Identity, action: RoomAction): Refusal | undefined {
  if (isPupils(action)) return kind === 'device' ? undefined : refuse('room.pupilsOnly');
  return kind === 'teacher' ? undefined : refuse('room.teacherOnly');
}

/** For a request that is not `forbidden`. */
export function perform(
  change: Change,
  tables: RoomTables,
  asker: Asker,
  action: RoomCommand,
): Refusal | undefined {
  if (isPupils(action)) return performForDevice(change, asker, action);
  if (isAboutDoor(action)) return change.door.perform(change.state, action);
  if (isAboutTables(action)) return tables.perform(change, action);
  if (isAboutDictation(action)) return refusalOf(performDictation(change, action));
  if (isAboutPractice(action)) return performPractice(change, action);
  switch (action.type) {
    case 'remove-pupil':
      return removePupil(change, action.pupilId, action.anotherChild);
    case 'settle-claim':
      return settleClaim(change, action);
    case 'allow-claims':
      return allowClaims(change, action.claimIds);
    case 'merge-pupils':
      return mergePupils(change, action.keptId, action.goneId);
    case 'move-results':
      return moveResults(change, action);
    case 'return-work':
      return returnWork(change, action.workId);
    case 'confirm-devices':
      return confirmDevices(change, action.pupilIds);
    case 'lower-hand':
      return setHand(change, action.pupilId, false);
    default:
      return changeClass(change, action);
  }
}

function performForDevice(change: Change, asker: Asker, action: PupilAction): Refusal | undefined {
  const { deviceId } = asker;
  if (action.type === 'pick-name') return pickName(change, asker, action.pupilId);
  if (action.type === 'type-name') return typeName(change, asker, action.name);
  if (action.type === 'not-me') return giveUpName(change, deviceId);

  const pupilId = attendanceAt(change.state, deviceId)?.pupilId;
  if (pupilId === undefined) return refuse('room.nameFirst');
  return action.type === 'raise-hand'
    ? setHand(change, pupilId, action.raised)
    : refusalOf(answerDictation(change, pupilId, action));
}

function refusalOf(outcome: Outcome): Refusal | undefined {
  return outcome.ok ? undefined : outcome;
}
