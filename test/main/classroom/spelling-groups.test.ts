import { describe, expect, it } from 'vitest';
import type { WordSpielState } from '@main/games/wordspiel/state';
import { addPlayedWord, saveAttempt } from '@main/storage/lessons';
import type { Practice } from '@shared/spelling/practice';
import { GROUPS, groupedClass, LISTS } from '../../support/grouped-class';
import type { RoomRig } from '../../support/room-rig';
import { nextAction } from '../../support/simple-player';

/** The words that a pupil's seat is dealt, by round. */
function wordsOf(rig: RoomRig, name: string) {
  const { id } = rig.pupil(name);
  const table = rig.savedTables.find(({ seats }) => seats.some((seat) => seat.memberId === id))!;
  const seat = table.seats.findIndex(({ memberId }) => memberId === id);
  return (table.match!.cards as WordSpielState).spelling![seat]!.words;
}

/** Plays the first of two tables out. Gives the pupils by their table's number. */
function finishFirstTable({ rig, ann, ben, cy, dev }: ReturnType<typeof groupedClass>) {
  rig.teacher.must({ type: 'set-plan', tableSize: 2 });
  rig.teacher.must({ type: 'start-tables' });
  rig.settle();
  const at = (number: number) =>
    [ann, ben, cy, dev].filter((pupil) => pupil.as('pupil').group?.number === number);
  const seated = at(1).map((pupil) => rig.sit(pupil));
  for (let step = 0; step < 2000 && rig.view.groups[0]!.phase === 'playing'; step++) {
    for (const device of seated) {
      const action = nextAction(device.view);
      if (action) device.act(action);
    }
  }
  rig.settle();
  return at;
}

describe('spelling groups', () => {
  it('are one whatever their capitals, can be set by the teacher, and are remembered', () => {
    const { rig } = groupedClass();
    const pupilIds = [rig.pupil('Cy').id];
    rig.teacher.must({ type: 'set-spelling-group', pupilIds, spellingGroup: 'HAWKS' });
    rig.restart();
    const groups = rig.view.spellingGroups;
    expect(groups.map(({ name, pupilIds }) => [name, pupilIds.length])).toEqual([
      ['Hawks', 3],
      ['Robins', 2],
    ]);
    const saved = rig.database.get(
      `SELECT spelling_group AS name, list_id AS listId FROM lesson_pupils WHERE person_id = ?`,
      pupilIds[0]!,
    );
    expect(saved).toEqual({ name: 'Hawks', listId: groups[0]!.list!.id });
  });

  it('share a table at which no hand’s size, name or id tells who has which list', () => {
    const { rig, ann, ben, cy } = groupedClass();
    rig.teacher.must({ type: 'start-tables' });
    rig.settle();
    expect(new Set(wordsOf(rig, 'Ann'))).toEqual(new Set(LISTS.Robins));
    expect(new Set(wordsOf(rig, 'Ben'))).toEqual(new Set(LISTS.Hawks));
    expect(new Set(wordsOf(rig, 'Cy'))).toEqual(new Set(LISTS.Wrens));

    const watcher = rig.sit(rig.view.groups[0]!.pass!);
    expect(new Set(watcher.view.game!.players.map(({ cards }) => cards)).size).toBe(1);
    const devices = [watcher, ann, rig.sit(ann), ben, rig.sit(ben), cy, rig.projector()];
    const sent = JSON.stringify(devices.map(({ received }) => received));
    const ids = rig.view.spellingGroups.map(({ list }) => list!.id);
    const secrets = [
      ...GROUPS,
      ...ids,
      ...Object.values(LISTS)
        .flat()
        .map((word) => `"${word}"`),
    ];
    expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
  });

  it('give a latecomer words from their own list, in a seat that was a bot’s', () => {
    const { rig } = groupedClass();
    rig.teacher.must({ type: 'set-plan', tableSize: 5, bots: 'easy' });
    rig.teacher.must({ type: 'start-tables' });
    rig.join('Eve');
    expect(new Set(wordsOf(rig, 'Eve'))).toEqual(new Set(LISTS.Hawks));
  });

  it('each get a word of their own in the all-at-once round', () => {
    const { rig, ann, ben } = groupedClass();
    const projector = rig.projector();
    rig.teacher.must({ type: 'start-dictation' });
    const wordFor = (name: string) =>
      rig.view.dictation!.asked.find(({ pupilIds }) => pupilIds.includes(rig.pupil(name).id))!.word
        .word;
    expect(LISTS.Robins).toContain(wordFor('Ann'));
    expect(LISTS.Hawks).toContain(wordFor('Ben'));
    ann.must({ type: 'answer', number: 1, word: wordFor('Ann') });
    ben.must({ type: 'answer', number: 1, word: wordFor('Ben') });
    rig.teacher.must({ type: 'reveal-word', number: 1 });

    expect(ann.as('pupil').dictation?.spelling).toBe(wordFor('Ann'));
    expect(JSON.stringify(ann.received)).not.toContain(wordFor('Ben'));
    expect(projector.as('projector').dictation).toMatchObject({ right: 2, spelling: null });
    const { attempts } = rig.record().lessons[0]!;
    expect(attempts.find(({ pupilId }) => pupilId === rig.pupil('Cy').id)?.word).toBe(
      wordFor('Cy'),
    );
  });

  it('send a table that has finished to practise while others play on', () => {
    const at = finishFirstTable(groupedClass());
    expect(at(1)[0]!.as('pupil').practice?.phase).toBe('early');
    expect(at(1)[0]!.act({ type: 'practice-question' }).ok).toBe(true);
    expect(at(2)[0]!.refusal({ type: 'practice-question' }).code).toBe('groups.notPractising');
  });
});

describe('the projector’s good words', () => {
  it('are the longest that were laid, if all are short, and on no group’s list', () => {
    const { rig } = groupedClass();
    for (const word of ['at', 'top', 'bus', 'castle']) {
      addPlayedWord(rig.database, rig.view.lessonId, rig.pupil('Ann').id, { word, times: 1 });
    }
    expect(rig.projector().as('projector').goodWords).toEqual([{ word: 'top', name: 'Ann' }]);
  });

  it('leave out an early finisher’s word from an older list, and no list word is shown', () => {
    const pupils = groupedClass();
    const { rig } = pupils;
    const shown = () => rig.projector().as('projector');
    const { lessonId } = rig.view;
    for (const { id: pupilId } of rig.view.pupils) {
      const missed = { at: 'practice', word: 'rhythm', helped: false, day: '2000-01-01' } as const;
      saveAttempt(rig.database, lessonId, { ...missed, key: pupilId, pupilId, tries: ['rithm'] });
    }
    const finishers = finishFirstTable(pupils)(1);
    const { question } = finishers[0]!.must({ type: 'practice-question' }) as Practice;
    expect(question.word).toBe('rhythm');
    for (const word of ['rhythm', 'window']) {
      addPlayedWord(rig.database, lessonId, rig.pupil('Ann').id, { word, times: 1 });
    }
    const goodWords = () => shown().goodWords.map(({ word }) => word);
    expect(goodWords()).toContain('window');
    expect(goodWords()).not.toContain('rhythm');
    expect(shown().metWords).toEqual([]);
  });
});
