import { describe, expect, it, onTestFinished } from 'vitest';
import { IDLE_AFTER_MS } from '@main/classroom/practice-watch';
import { REFRESH_MS } from '@main/classroom/room';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import { addWordList } from '@main/storage/word-lists';
import { markOf } from '@shared/languages/marks';
import { range, sum } from '@shared/lists';
import type { Practice, PracticeAnswer, PracticeQuestion } from '@shared/spelling/practice';
import { FakeClock } from '../../support/fake-clock';
import { startTestRoom } from '../../support/host';
import { GROUPS, groupedClass, LISTS } from '../../support/grouped-class';
import { pupilNames } from '../../support/lesson';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import type { RoomDevice } from '../../support/room-rig';
import { tempFolder } from '../../support/temp-folder';

const ASK = { type: 'practice-question' } as const;
const answering = ({ id, word }: PracticeQuestion, tried = word) =>
  ({ type: 'practice-answer', questionId: id, word, tried }) as const;

function spellOne(device: RoomDevice) {
  const { question } = device.must(ASK) as Practice;
  device.must(answering(question));
  return question.word;
}

describe('a lesson of 28 pupils in three groups, over real sockets', () => {
  it('has each practise their own list at their own pace, and tells nobody else', async () => {
    const clock = new FakeClock();
    const host = await startTestRoom({ dataDir: tempFolder(), clock });
    onTestFinished(() => host.close({ save: false }));
    const names = pupilNames(28);
    const groupAt = (index: number) => GROUPS[index % 3]!;
    const teacher = await RoomClient.enter(host.port, host.hostToken);
    const spellingGroups = Object.fromEntries(names.map((name, index) => [name, groupAt(index)]));
    await teacher.must({ type: 'new-class', name: 'Oak', names, spellingGroups });
    const listIds: string[] = [];
    for (const spellingGroup of GROUPS) {
      const details = { name: `${spellingGroup} list`, use: 'add', favoured: true } as const;
      const { id } = valueOf(addWordList(host.database, details, LISTS[spellingGroup]));
      await teacher.must({ type: 'choose-list', listId: id, spellingGroup });
      listIds.push(id);
    }
    const { projectorToken } = await teacher.as('teacher');
    const projector = await RoomClient.enter(host.port, projectorToken);
    const clients = await Promise.all(names.map((name) => RoomClient.pupil(host.port, name)));
    await teacher.must({ type: 'start-practice', minutes: 10 });

    const pupils = await Promise.all(
      clients.map(async (client, index) => ({
        client,
        group: groupAt(index),
        seconds: [20, 15, 30, 60][index % 4]!,
        source: { random: randomFromSeed(index) },
        question: ((await client.must(ASK)) as Practice).question,
        hasSlipped: false,
        attempts: 0,
        spelled: 0,
        from: client.received.length,
      })),
    );
    for (const second of range(119).map((step) => 5 * (step + 1))) {
      clock.advance(5000);
      const ready = pupils.filter(({ seconds }) => second % seconds === 0);
      await Promise.all(
        ready.map(async (pupil) => {
          const { client, question, source } = pupil;
          const slips = !pupil.hasSlipped && randomBelow(source, 4) === 0;
          const tried = slips ? question.word.slice(1) : question.word;
          const { next } = (await client.must(answering(question, tried))) as PracticeAnswer;
          pupil.attempts++;
          pupil.hasSlipped = slips;
          if (slips) return;
          pupil.spelled++;
          pupil.question = next.question;
        }),
      );
    }
    expect(pupils.flatMap(({ client, from }) => client.all('update', from))).toEqual([]);

    clock.advance(5000);
    const finale = await projector.as('projector', ({ practice }) => practice?.over);
    const spelled = sum(pupils.map((pupil) => pupil.spelled));
    expect(finale.practice).toMatchObject({ goal: 560, spelled, msLeft: 0 });

    const { pupils: roster, lessons } = await teacher.report();
    for (const [index, { client, group, seconds, attempts }] of pupils.entries()) {
      const { id } = roster.find(({ name }) => name === names[index])!;
      const goes = lessons[0]!.attempts.filter(({ pupilId }) => pupilId === id);
      expect(goes.flatMap(({ tries }) => tries)).toHaveLength(attempts);
      const had = lessons[0]!.groupLists!.find(({ pupilIds }) => pupilIds.includes(id));
      expect(had?.name).toBe(`${group} list`);
      if (seconds === 20) {
        expect(attempts).toBeGreaterThanOrEqual(25);
        expect(new Set(goes.map(({ word }) => word))).toEqual(new Set(LISTS[group]));
      }
      const sent = JSON.stringify(client.received);
      const others = GROUPS.filter((each) => each !== group).flatMap((each) => LISTS[each]);
      const secrets = [...others.map((word) => `"${word}"`), ...GROUPS, ...listIds];
      expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
    }
    const shown = JSON.stringify(projector.received);
    expect([...GROUPS, ...listIds].filter((secret) => shown.includes(secret))).toEqual([]);
  }, 60_000);
});

describe('class practice', () => {
  it('is only while the teacher says, and its time stands still for Eyes on me', () => {
    const { rig, ann } = groupedClass();
    expect(ann.refusal(ASK).code).toBe('groups.notPractising');
    rig.teacher.must({ type: 'start-practice', minutes: 1 });
    rig.settle(25_000);
    rig.teacher.must({ type: 'pause-tables', paused: true });
    expect(ann.refusal(ASK).code).toBe('groups.notPractising');
    rig.settle(300_000);
    expect(rig.view.practice).toMatchObject({ msLeft: 35_000, over: false });

    rig.teacher.must({ type: 'pause-tables', paused: false });
    rig.settle(34_999);
    spellOne(ann);
    rig.settle(1);
    expect(ann.as('pupil').practice?.phase).toBe('over');
    expect(ann.refusal(ASK).code).toBe('groups.notPractising');
    rig.teacher.must({ type: 'close-practice' });
    expect(ann.as('pupil').practice).toBeNull();
    rig.teacher.must({ type: 'start-practice' });
    expect(rig.view.practice).toMatchObject({ spelled: 0, msLeft: null, goal: 32 });
  });

  it('comes back paused after a crash, with its time and its count', () => {
    const { rig, ann } = groupedClass();
    rig.teacher.must({ type: 'start-practice', minutes: 2 });
    spellOne(ann);
    rig.settle(30_000);
    rig.restart();
    expect(rig.view).toMatchObject({ paused: true, practice: { msLeft: 90_000, spelled: 1 } });
  });

  it('follows a child who had the wrong name', () => {
    const { rig, ann } = groupedClass();
    rig.teacher.must({ type: 'start-practice' });
    const word = spellOne(ann);
    ann.must({ type: 'not-me' });
    rig.join('Eve', ann);
    expect(rig.record().lessons[0]!.attempts).toMatchObject([
      { word, at: 'practice', pupilId: rig.pupil('Eve').id },
    ]);
    expect(rig.pupil('Eve').practised).toEqual({ words: 1, firstTime: 1 });
  });

  it('marks a word that was shown and never finished as not yet', () => {
    const { rig, ann } = groupedClass();
    rig.teacher.must({ type: 'start-practice' });
    const { question } = ann.must(ASK) as Practice;
    ann.must({ ...answering(question, ''), helped: true });
    rig.teacher.must({ type: 'stop-practice' });
    expect(rig.record().lessons[0]!.attempts.map(markOf)).toEqual(['not-yet']);
  });

  it('carries on a missed word after Eyes on me', () => {
    const { rig, ann } = groupedClass();
    rig.teacher.must({ type: 'start-practice' });
    const { question } = ann.must(ASK) as Practice;
    ann.must(answering(question, 'x'));
    for (const paused of [true, false]) rig.teacher.must({ type: 'pause-tables', paused });
    expect(spellOne(ann)).toBe(question.word);
    expect(rig.record().lessons[0]!.attempts).toMatchObject([{ tries: ['x', question.word] }]);
  });

  it('shows a word only once everybody with its list has met it', () => {
    const { rig, ann, dev } = groupedClass();
    const projector = rig.projector();
    rig.teacher.must({ type: 'start-practice' });
    LISTS.Robins.forEach(() => spellOne(ann));
    const word = spellOne(dev);
    rig.teacher.must({ type: 'stop-practice' });
    expect(projector.as('projector').metWords).toEqual([word]);
  });

  it('never has a word on the wall when it comes round again', () => {
    const { rig, ben } = groupedClass();
    const projector = rig.projector();
    rig.teacher.must({ type: 'start-practice' });
    const asked = [...LISTS.Hawks, ...LISTS.Hawks].map(
      () => (rig.settle(REFRESH_MS), spellOne(ben)),
    );
    expect(asked).toEqual([...LISTS.Hawks, ...LISTS.Hawks]);
    const sent = JSON.stringify(projector.received);
    expect(asked.filter((word) => sent.includes(word))).toEqual([]);
  });

  it('keeps a practised word off the wall while it is dealt at a table', () => {
    const { rig, ben } = groupedClass();
    const projector = rig.projector();
    const shown = () => (rig.settle(REFRESH_MS), projector.as('projector').metWords);
    rig.teacher.must({ type: 'start-practice' });
    LISTS.Hawks.forEach(() => spellOne(ben));
    rig.teacher.must({ type: 'close-practice' });
    expect(shown()).toEqual(LISTS.Hawks);
    rig.teacher.must({ type: 'start-tables' });
    rig.settle();
    const dealt = rig
      .record()
      .lessons[0]!.attempts.find(
        ({ at, pupilId }) => at === 'table' && pupilId === rig.pupil('Ben').id,
      )!;
    expect(shown()).toEqual(LISTS.Hawks.filter((word) => word !== dealt.word));
  });

  it('tells the teacher who has stopped answering, but not for Eyes on me', () => {
    const { rig, ann, ben } = groupedClass();
    const idle = () =>
      rig.teacher
        .as('teacher')
        .pupils.flatMap(({ name, stuck }) => (stuck === 'slow' ? [name] : []));
    rig.teacher.must({ type: 'start-practice' });
    rig.settle(IDLE_AFTER_MS - 1000);
    spellOne(ann);
    ben.must(ASK);
    expect(idle()).toEqual([]);
    rig.settle(1000);
    expect(idle()).toEqual(['Ben', 'Cy', 'Dev']);
    spellOne(ben);
    rig.settle(REFRESH_MS);
    expect(idle()).toEqual(['Cy', 'Dev']);

    rig.teacher.must({ type: 'pause-tables', paused: true });
    rig.settle(IDLE_AFTER_MS);
    rig.teacher.must({ type: 'pause-tables', paused: false });
    expect(idle()).toEqual([]);
  });
});
