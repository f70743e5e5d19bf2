import { expect, onTestFinished, test, vi } from 'vitest';
import { computed, effectScope } from 'vue';
import { type Language, LANGUAGES } from '@shared/languages';
import { askSpellingsOf, inCapitals, learnSpellings, writtenOut } from '@renderer/ui/spellings';
import { showWordsIn } from '@renderer/ui/word-language';

function show(language: Language) {
  const scope = effectScope();
  scope.run(() => showWordsIn(() => language));
  onTestFinished(() => scope.stop());
  return scope;
}

test('a word is spelt by the language in front, and by the one behind when that closes', () => {
  learnSpellings({ the: 'thé' }, LANGUAGES.fr);
  show(LANGUAGES.en);
  const puzzle = show(LANGUAGES.fr);
  expect(inCapitals('the')).toBe('THÉ');
  puzzle.stop();
  expect(inCapitals('the')).toBe('THE');
});

test('new words are asked for together and once, and English ones never', async () => {
  const source = vi.fn(async () => ({ arbol: 'árbol' }));
  askSpellingsOf(source);
  writtenOut('tree');
  show(LANGUAGES.es);
  const line = computed(() => ['arbol', 'sol', 'arbol'].map(writtenOut).join(' '));
  await expect.poll(() => line.value).toBe('árbol sol árbol');
  expect(source.mock.calls).toEqual([[['arbol', 'sol'], 'es']]);
});
