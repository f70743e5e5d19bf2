import { describe, expect, test } from 'vitest';
import { ref } from 'vue';
import { LANGUAGES } from '@shared/languages';
import { editsWord, typedLetters } from '@renderer/ui/typing';
import { useUndoable } from '@renderer/table/hand/hand';

describe('typing', () => {
  test.each([
    ['CAFÉ', 'cafe'],
    ['^ête', 'ete'],
    ['ｗｏｒｄ', 'word'],
    ['cœur', 'coeur'],
    ['don’t 2 か', 'dont'],
  ])('%s gives the cards %s', (typed, letters) => {
    expect(typedLetters(typed, LANGUAGES.en)).toBe(letters);
  });

  test.each([
    ['es', 'AÑO', 'año'],
    ['es', 'an\u0303o', 'año'],
    ['es', 'a~no', 'año'],
    ['es', '´arbol ~a', 'arbola'],
    ['es', 'pingüino', 'pinguino'],
    ['fr', 'Œuf, leçon, été', 'oeufleconete'],
    ['fr', 'a~no año', 'anoano'],
  ] as const)('in %s, %s gives the cards %s', (language, typed, letters) => {
    expect(typedLetters(typed, LANGUAGES[language])).toBe(letters);
  });

  test('letters and the keys that begin them go to the word, and shortcuts do not', () => {
    const edits = (key: string) => editsWord({ key } as KeyboardEvent);
    expect(['a', 'Q', 'é', 'Dead', 'Process', 'Backspace'].every(edits)).toBe(true);
    expect(['1', '?', ' ', 'Tab', 'Enter', 'CapsLock'].some(edits)).toBe(false);
  });
});

describe('a remembered draft', () => {
  test('undoes each change in turn, clearing included', () => {
    const draft = useUndoable('undo', '');
    for (const word of ['c', 'ca', 'ca', '']) draft.change(word);
    const seen = [1, 2, 3].map(() => (draft.undo(), draft.current.value));
    expect(seen).toEqual(['ca', 'c', '']);
    expect(draft.canUndo.value).toBe(false);
  });

  test('is kept apart for each seat, and outlives whatever showed it', () => {
    const seat = ref(0);
    const draft = useUndoable(() => `seat ${seat.value}`, '');
    draft.change('mine');
    seat.value = 1;
    expect(draft.current.value).toBe('');
    expect(useUndoable('seat 0', '').current.value).toBe('mine');
  });
});
