import { expect, test } from 'vitest';
import { withLanguage } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import { reportOn } from '@shared/classroom/marking';
import { addWordList } from '@main/storage/word-lists';
import { valueOf } from '../../support/outcomes';
import { RoomRig } from '../../support/room-rig';

function planIn(rig: RoomRig, language: LanguageId) {
  return { type: 'set-plan', rules: withLanguage(rig.view.plan.rules, language) } as const;
}

/** José has spelled *cañón*, with its accent, and Nora as *canon*. */
function afterDictation() {
  const rig = new RoomRig(['Ñusta', 'Nora', 'Óscar', 'José', 'Nuria']);
  const details = { name: 'Semana 3', use: 'add', favoured: true, language: 'es' } as const;
  const given = new Map([['cañon', { spelling: 'cañón', note: 'Un cañón, dos cañones.' }]]);
  const { id } = valueOf(addWordList(rig.database, details, ['cañon'], given));
  rig.teacher.must({ type: 'choose-list', listId: id });
  const [jose, nora] = [rig.join('jose'), rig.join('Nora')];
  rig.teacher.must({ type: 'start-dictation' });
  const asked = jose.as('pupil');
  jose.must({ type: 'answer', number: 1, word: 'Cañón' });
  nora.must({ type: 'answer', number: 1, word: 'canon' });
  rig.teacher.must({ type: 'reveal-word', number: 1 });
  rig.teacher.must({ type: 'end-dictation' });
  return { rig, asked };
}

test('a Spanish list makes a Spanish lesson, in which an ñ counts and an accent does not', () => {
  const { rig, asked } = afterDictation();
  expect(asked).toMatchObject({ language: 'es', pupil: { name: 'José' } });
  expect(asked.dictation?.clue.around).toEqual(['Un ', ', dos ', '.']);

  const record = rig.record();
  const { pupils, words } = reportOn(record, record.lessons[0]!);
  expect(words.map(({ word }) => word.spelling)).toEqual(['cañón']);
  expect(
    pupils.map(({ pupil, results }) => [pupil.name, results[0]?.mark].join(' ').trim()),
  ).toEqual(['José first-time', 'Nora not-yet', 'Nuria', 'Ñusta', 'Óscar']);

  const missed = { classId: record.id, lessonId: rig.view.lessonId, name: 'Repaso' };
  expect(rig.teacher.must({ type: 'list-missed-words', ...missed })).toMatchObject({
    language: 'es',
  });
});

test('a change of language keeps the results as a lesson of their own, and puts the list away', () => {
  const { rig } = afterDictation();
  const { lessonId } = rig.view;
  rig.teacher.must(planIn(rig, 'fr'));
  rig.restart();
  expect(rig.view).toMatchObject({ language: 'fr', list: null });
  expect(rig.view.lessonId).not.toBe(lessonId);
  expect(rig.record().lessons).toMatchObject([
    { id: lessonId, language: 'es', attempts: { length: 2 } },
  ]);
});

test('a class comes back in the language of its last lesson', () => {
  const { rig } = afterDictation();
  const classId = rig.view.classId!;
  rig.teacher.must({ type: 'choose-list', listId: null });
  rig.teacher.must({ type: 'new-class', name: 'Elm', names: [], language: 'en' });
  expect(rig.view.language).toBe('en');
  rig.teacher.must({ type: 'choose-class', classId });
  expect(rig.view.plan.rules.dictionary.language).toBe('es');
});

test('the name filter follows the language, which waits for the games to finish', () => {
  const rig = new RoomRig(['Ana']);
  rig.teacher.must(planIn(rig, 'es'));
  expect(rig.join('Gilipollas').as('visitor').askedFor).toBe('Gilipollas');
  rig.join('Ana');
  rig.teacher.must({ type: 'start-tables' });
  expect(rig.teacher.refusal(planIn(rig, 'en')).code).toBe('groups.languageInUse');
});
