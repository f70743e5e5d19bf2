import { languageIn } from '@shared/languages';
import { lazy } from '@shared/lazy';
import { sum } from '@shared/lists';
import type { PupilAttempt } from '@shared/classroom/report';
import type {
  GroupView,
  ProjectorView,
  Pupil,
  PupilStatus,
  PupilView,
  RoomView,
  TeacherView,
  VisitorView,
} from '@shared/classroom/views';
import type { Client } from '@main/runtime/channel';
import { screenTokenFor } from '@main/runtime/tokens';
import { peopleOfDevice } from '@main/storage/devices';
import { lessonAttempts } from '@main/storage/lessons';
import { listClasses } from '@main/storage/rosters';
import { listYears } from '@main/storage/years';
import type { Identity } from './devices';
import { projectorDictation, pupilDictation, teacherDictation } from './dictation';
import { holderOf, isBarred } from './joining';
import { awaitsTeacher } from './own-devices';
import {
  classPractice,
  isPractising,
  practisedIn,
  pupilPractice,
  stuckInPractice,
} from './practice';
import type { PracticeWatch } from './practice-watch';
import { metWords, projectorWords } from './results';
import { spellingGroupsIn } from './spelling-groups';
import type { RoomTables } from './tables';
import type { Attendance, Context } from './state';
import { hasTries } from './work';

/** The views of one moment. What they have in common is worked out once. */
export class Views {
  private readonly pupils: Map<string, Pupil>;
  private readonly byPupil: Map<string, Attendance>;
  private readonly byDevice: Map<string, Attendance>;
  private readonly groups = lazy(() => this.tables.groupViews());
  private readonly groupOf = lazy(
    () => new Map(this.groups().flatMap((group) => group.pupilIds.map((id) => [id, group]))),
  );
  private readonly names = lazy(() => this.namesToPick());
  private readonly practised = lazy(() =>
    lessonAttempts(this.context.database, this.context.state.lesson.id, 'practice'),
  );

  constructor(
    private readonly context: Context,
    private readonly tables: RoomTables,
    private readonly practiceWatch: PracticeWatch,
    private readonly urls: string[],
  ) {
    const { pupils, attendance } = context.state;
    this.pupils = new Map(pupils.map((pupil) => [pupil.id, pupil]));
    this.byPupil = new Map(attendance.map((each) => [each.pupilId, each]));
    this.byDevice = new Map(attendance.map((each) => [each.deviceId, each]));
  }

  of({ kind, deviceId, device }: Identity & Pick<Client, 'device'>): RoomView {
    if (kind === 'teacher') return this.teacher();
    if (kind === 'projector') return this.projector();
    const attendance = this.byDevice.get(deviceId);
    const pupil = attendance && this.pupils.get(attendance.pupilId);
    return pupil ? this.pupil(pupil, attendance) : this.visitor(deviceId, device?.id);
  }

  teacher(): TeacherView {
    const { state, data, database, troubles } = this.context;
    return {
      role: 'teacher',
      ...this.common(),
      invite: this.context.door.invitation(this.urls),
      knocks: this.context.door.knocking(),
      classes: listClasses(database),
      years: state.class ? listYears(database, state.class.id) : [],
      projectorToken: screenTokenFor(state.teacherToken),
      classId: state.class?.id ?? null,
      lessonId: state.lesson.id,
      wordLists: data.wordLists(),
      list: state.list,
      spellingGroups: spellingGroupsIn(state),
      plan: state.plan,
      pupils: state.pupils.map((pupil) => this.statusOf(pupil)),
      groups: this.groups(),
      claims: state.claims.map(({ id, name, why = 'name' }) => ({
        id,
        name,
        why: holderOf(state, name) ? 'taken' : why,
      })),
      unnamed: (state.unnamed ?? []).filter(hasTries).flatMap(({ id, formerId }) => {
        const name = this.pupils.get(formerId)?.name;
        return name ? [{ id, name }] : [];
      }),
      corrections: state.corrections ?? 0,
      dictation: teacherDictation(this.context),
      practice: classPractice(this.context, this.practised()),
      troubles: [...troubles.values()],
    };
  }

  private projector(): ProjectorView {
    const { attendance } = this.context.state;
    return {
      role: 'projector',
      ...this.common(),
      invite: this.context.door.invitation(this.urls),
      pupils: attendance
        .flatMap(({ pupilId }) => this.pupils.get(pupilId) ?? [])
        .map(({ name, look }) => ({ name, look })),
      groups: this.groups().map((group) => ({ number: group.number, names: this.namesAt(group) })),
      progress: this.classProgress(),
      ...projectorWords(this.context),
      dictation: projectorDictation(this.context),
      metWords: metWords(this.context),
      practice: classPractice(this.context, this.practised()),
    };
  }

  private classProgress(): ProjectorView['progress'] {
    const begun = this.groups().filter(({ phase }) => phase !== 'waiting');
    if (begun.length === 0) return null;
    return {
      share: sum(begun.map(({ progress }) => progress)) / begun.length,
      tables: begun.length,
      finished: begun.filter(({ phase }) => phase === 'over').length,
    };
  }

  private pupil(pupil: Pupil, attendance: Attendance): PupilView {
    const { id, name, look } = pupil;
    const group = this.groupOf().get(id);
    return {
      role: 'pupil',
      ...this.common(),
      pupil: { id, name, look },
      isKnown: !awaitsTeacher(attendance),
      handRaised: attendance.handRaised,
      game: this.context.state.plan.rules.game,
      group: group ? { number: group.number, names: this.namesAt(group) } : null,
      pass: this.tables.passFor(id),
      dictation: pupilDictation(this.context, id),
      practice: pupilPractice(this.context.state, pupil),
    };
  }

  private visitor(deviceId: string, lastingId?: string): VisitorView {
    const { state, database } = this.context;
    return {
      role: 'visitor',
      ...this.common(),
      open: state.class !== null,
      names: this.names(),
      own: peopleOfDevice(database, lastingId).filter((id) => this.pupils.has(id)),
      askedFor: state.claims.find((claim) => claim.deviceId === deviceId)?.name ?? null,
      notice: state.notices.find((notice) => notice.deviceId === deviceId)?.why ?? null,
    };
  }

  private common(): Pick<RoomView, 'roomId' | 'name' | 'paused' | 'language'> {
    const { state } = this.context;
    return {
      roomId: state.id,
      name: state.class?.name ?? '',
      paused: state.paused,
      language: languageIn(state.lesson).id,
    };
  }

  private namesToPick(): VisitorView['names'] {
    const { state } = this.context;
    return state.pupils
      .filter(({ name }) => !isBarred(state, name))
      .map(({ id, name, look }) => ({ pupilId: id, name, look, taken: this.byPupil.has(id) }));
  }

  private namesAt({ pupilIds }: GroupView): string[] {
    return pupilIds.flatMap((id) => this.pupils.get(id)?.name ?? []);
  }

  private stuck(pupilId: string, practised: PupilAttempt[]): PupilStatus['stuck'] {
    const { state, clock } = this.context;
    if (!isPractising(state)) return this.tables.stuck(pupilId);
    return this.practiceWatch.isIdle(pupilId, clock.now()) ? 'slow' : stuckInPractice(practised);
  }

  private statusOf(pupil: Pupil): PupilStatus {
    const attendance = this.byPupil.get(pupil.id);
    const isConnected = attendance && this.context.presence.isConnected(attendance.deviceId);
    const ifJoined = isConnected ? 'present' : 'away';
    const practised = this.practised().filter(({ pupilId }) => pupilId === pupil.id);
    return {
      ...pupil,
      presence: attendance ? ifJoined : 'absent',
      handRaised: attendance?.handRaised ?? false,
      isOnNewDevice: attendance !== undefined && awaitsTeacher(attendance),
      stuck: this.stuck(pupil.id, practised),
      groupId: this.groupOf().get(pupil.id)?.id ?? null,
      practised: practisedIn(practised),
    };
  }
}
