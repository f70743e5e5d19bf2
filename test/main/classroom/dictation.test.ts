import { describe, expect, it } from 'vitest';
import { markOf } from '@shared/languages/marks';
import { addWordList } from '@main/storage/word-lists';
import { valueOf } from '../../support/outcomes';
import { RoomRig } from '../../support/room-rig';

const SENTENCES = {
  because: 'My friend left because of the rain.',
  friend: 'My friend lives on an island.',
  island: 'The island is one of three islands.',
};

/** Each sentence shows the next word, so they are asked as island, friend, because. */
function lesson(seed = 1, sentences: Record<string, string> = SENTENCES) {
  const rig = new RoomRig(['Ada', 'Ben', 'Cy', 'Dot'], { seed });
  const given = new Map(Object.entries(sentences).map(([word, note]) => [word, { note }]));
  const details = { name: 'Week 3', use: 'add', favoured: true } as const;
  const list = valueOf(addWordList(rig.database, details, [...given.keys()], given));
  rig.room.wordListsChanged();
  rig.teacher.must({ type: 'choose-list', listId: list.id });
  const devices = { ada: rig.join('Ada'), ben: rig.join('Ben'), cy: rig.join('Cy') };
  return { rig, ...devices, projector: rig.projector() };
}

function begun(seed?: number, sentences?: Record<string, string>) {
  const all = lesson(seed, sentences);
  all.rig.teacher.must({ type: 'start-dictation' });
  all.rig.settle();
  return all;
}

const answer = (word: string, number = 1) => ({ type: 'answer', number, word }) as const;

function results(rig: RoomRig) {
  const { pupils, lessons } = rig.record();
  return (lessons.at(-1)?.attempts ?? []).map((attempt) => {
    const name = pupils.find(({ id }) => id === attempt.pupilId)?.name;
    return [name, attempt.word, attempt.tries.join(), markOf(attempt)];
  });
}

describe('the all-at-once round', () => {
  it('needs a list', () => {
    expect(new RoomRig(['Ada']).teacher.refusal({ type: 'start-dictation' }).code).toBe(
      'dictation.needsList',
    );
  });

  it('has a card for an apostrophe, which no table deals', () => {
    const { rig, ada } = begun(1, { "couldn't": 'I couldn’t see.' });
    ada.must(answer('Couldn’t'));
    expect(results(rig)).toEqual([['Ada', "couldn't", "couldn't", 'first-time']]);
    rig.teacher.must({ type: 'end-dictation' });
    rig.teacher.must({ type: 'start-tables' });
    rig.settle();
    const { table, you } = rig.sit(ada).view;
    expect([Boolean(table.match), table.rules.spellingWords, you.spelling]).toEqual([
      true,
      false,
      undefined,
    ]);
  });

  it('gives everybody the same cards, a latecomer too', () => {
    const { rig, ada, ben } = begun();
    const { cards } = ada.as('pupil').dictation!;
    expect(cards.length).toBeGreaterThan('island'.length);
    expect(ben.as('pupil').dictation?.cards).toEqual(cards);
    expect(rig.join('Dot').as('pupil').dictation?.cards).toEqual(cards);
  });

  it.each([1, 2, 3, 4])(
    'sends no word to a pupil or the projector before its reveal (seed %i)',
    (seed) => {
      const { rig, ada, ben, projector } = begun(seed);
      const visitor = rig.connect();
      for (const [index, word] of ['island', 'friend', 'because'].entries()) {
        const number = index + 1;
        ada.must(answer(word, number));
        rig.settle();
        expect(JSON.stringify([ben.received, projector.received, visitor.received])).not.toContain(
          word,
        );
        expect(projector.as('projector').dictation).toMatchObject({ answered: 1, right: null });

        rig.teacher.must({ type: 'reveal-word', number });
        rig.settle();
        expect(ben.as('pupil').dictation?.spelling).toBe(word);
        rig.teacher.must({ type: 'next-word', number });
      }
      expect(rig.view.dictation).toBeNull();
    },
  );

  it('marks each pupil’s last answer, and counts those who are here', () => {
    const { rig, ada, ben, projector } = begun();
    ada.must(answer('iland'));
    ada.must(answer('Island'));
    ben.must(answer('iland'));
    rig.teacher.must({ type: 'reveal-word', number: 1 });
    rig.settle();

    expect(projector.as('projector').dictation).toMatchObject({
      answered: 2,
      present: 3,
      right: 1,
    });
    expect(results(rig)).toEqual([
      ['Ada', 'island', 'island', 'first-time'],
      ['Ben', 'island', 'iland', 'not-yet'],
      ['Cy', 'island', '', 'untried'],
    ]);
  });

  it('refuses an answer that is empty, not from the cards, or late', () => {
    const { rig, ada } = begun();
    expect(ada.refusal(answer(' ')).code).toBe('dictation.noAnswer');
    expect(ada.refusal(answer('<b>island')).code).toBe('dictation.notTheCards');
    rig.teacher.must({ type: 'reveal-word', number: 1 });
    expect(ada.refusal(answer('island')).code).toBe('dictation.over');
    rig.teacher.must({ type: 'next-word', number: 1 });
    expect(ada.refusal(answer('in')).code).toBe('dictation.over');
  });

  it('takes a second press as the first', () => {
    const { rig } = begun();
    for (const type of ['start-dictation', 'reveal-word', 'next-word'] as const) {
      rig.teacher.must({ type, number: 1 });
      rig.teacher.must({ type, number: 1 });
    }
    expect(rig.view.dictation).toMatchObject({ number: 2, spelling: null });
    expect(results(rig)).toHaveLength(3);
  });

  it('keeps the answers when it is stopped, and goes on later with the words not yet shown', () => {
    const { rig, ben } = begun();
    ben.must(answer('iland'));
    rig.teacher.must({ type: 'end-dictation' });
    expect(results(rig)).toEqual([['Ben', 'island', 'iland', 'not-yet']]);
    rig.teacher.must({ type: 'start-dictation' });
    expect(rig.view.dictation).toMatchObject({ number: 1, of: 3, word: { word: 'island' } });
    rig.teacher.must({ type: 'reveal-word', number: 1 });
    rig.teacher.must({ type: 'end-dictation' });
    rig.teacher.must({ type: 'start-dictation' });
    expect(rig.view.dictation).toMatchObject({ number: 1, of: 2, word: { word: 'friend' } });
  });

  it.each([1, 2, 3, 4])('asks a word before a sentence with a form of it (seed %i)', (seed) => {
    const { rig } = begun(seed, { came: 'My friends came.', friend: 'Be my friend.' });
    expect(rig.view.dictation?.word.word).toBe('friend');
  });

  it('takes a word that was stopped before its reveal as the same question, even after a crash', () => {
    const { rig, ada, ben } = begun();
    ada.must(answer('iland'));
    ben.must(answer('island'));
    for (const type of ['end', 'start', 'end', 'start'] as const) {
      rig.teacher.must({ type: `${type}-dictation` });
    }
    rig.restart();
    rig.connect({ token: ben.token });
    rig.connect({ token: ada.token }).must(answer('island'));
    rig.teacher.must({ type: 'reveal-word', number: 1 });
    expect(results(rig).sort()).toEqual([
      ['Ada', 'island', 'island', 'first-time'],
      ['Ben', 'island', 'island', 'first-time'],
    ]);
  });

  it.each([1, 2, 3, 4, 5, 6])('asks a word before one that holds it (seed %i)', (seed) => {
    const { rig } = begun(seed, {
      accident: 'An accident at school.',
      accidentally: 'I accidentally fell.',
      school: 'I accidentally went to school.',
    });
    const asked = [1, 2, 3].map((number) => {
      const { word } = rig.view.dictation!.word;
      rig.teacher.must({ type: 'reveal-word', number });
      rig.teacher.must({ type: 'next-word', number });
      return word;
    });
    expect(asked.filter((word) => word !== 'school')).toEqual(['accident', 'accidentally']);
  });

  it('hides the later of two words that are in each other’s sentences', () => {
    const sentence = 'My friends like school.';
    const { rig, ada } = begun(1, { friend: sentence, school: sentence });
    expect(ada.as('pupil').dictation?.clue.around.join('_')).toMatch(/^My (_ like …|… like _)\.$/);
    rig.teacher.must({ type: 'reveal-word', number: 1 });
    rig.teacher.must({ type: 'next-word', number: 1 });
    expect(ada.as('pupil').dictation?.clue.around.join('_')).not.toContain('…');
  });

  it('lets no table spell or confirm a word while it lasts', () => {
    const { rig, ada } = lesson();
    rig.teacher.must({ type: 'start-tables' });
    const seat = rig.sit(ada);
    const queries = [
      { type: 'spelling-word', voice: true },
      { type: 'check', word: 'island' },
      { type: 'define', word: 'island' },
    ] as const;
    rig.teacher.must({ type: 'start-dictation' });
    for (const query of queries) expect(seat.refusal(query).code).toBe('dictation.noLookingUp');
    const inPuzzle = { type: 'check-puzzle-word', game: 'wordspiel', word: 'island' } as const;
    expect(seat.refusal(inPuzzle).code).toBe('dictation.noLookingUp');
    rig.teacher.must({ type: 'end-dictation' });
    for (const query of queries) expect(seat.act(query).ok).toBe(true);
  });

  it('holds the tables for as long as it lasts', () => {
    const { rig, ada } = lesson();
    rig.teacher.must({ type: 'start-tables' });
    rig.settle();
    const seat = rig.sit(ada);
    rig.teacher.must({ type: 'start-dictation' });
    expect(seat.view.table.match?.pause).toBeTruthy();
    rig.teacher.must({ type: 'end-dictation' });
    expect(seat.view.table.match?.pause).toBeNull();
  });

  it('goes on from the same cards and answers after a crash', () => {
    const { rig, ada } = begun();
    ada.must(answer('iland'));
    const before = ada.as('pupil').dictation;
    rig.restart();
    expect(rig.connect({ token: ada.token }).as('pupil').dictation).toEqual(before);
  });

  it.each<[string, (rig: RoomRig) => void]>([
    ['a crash', (rig) => rig.restart()],
    ['a change of class', (rig) => rig.teacher.must({ type: 'new-class', name: 'Elm', names: [] })],
  ])('keeps the answers that have not been revealed through %s', (_, interrupt) => {
    const { rig, ada, ben } = begun();
    const classId = rig.view.classId!;
    ada.must(answer('island'));
    ben.must(answer('iland'));
    interrupt(rig);
    rig.teacher.must({ type: 'choose-class', classId });
    expect(results(rig)).toEqual([
      ['Ada', 'island', 'island', 'first-time'],
      ['Ben', 'island', 'iland', 'not-yet'],
    ]);
  });

  it('keeps nothing of a pupil who is deleted in the middle of a word', () => {
    const { rig, ben } = begun();
    ben.must(answer('iland'));
    rig.teacher.must({ type: 'delete-pupil', pupilId: rig.pupil('Ben').id });
    expect(rig.everythingSaved).not.toContain('iland');
  });
});
