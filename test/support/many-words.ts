import { LANGUAGES } from '@shared/languages';
import { range } from '@shared/lists';

/** Different five-letter strings, in no order. */
export function manyWords(count: number) {
  return range(count).map((index) => {
    let word = '';
    for (let rest = index * 7919; word.length < 5; rest = Math.floor(rest / 26)) {
      word += LANGUAGES.en.alphabet[rest % 26];
    }
    return word;
  });
}
