import {
  DEFAULT_LANGUAGE,
  LANGUAGE_IDS,
  type LanguageId,
  languageIn,
  LANGUAGES,
} from '@shared/languages';
import { READY_MADE_LANGUAGE } from '@shared/library/ready-made';
import { makeDictionary } from './dictionary';
import { openLearnedValues } from './learned-values';
import { spellingsOf, typedSpelling } from './spellings';
import type { Dictionary, Lexicon } from './types';
import { openWordData, type WordData } from './word-data';

type LanguageData = WordData & Pick<Dictionary, 'learned'>;

/** Reads nothing yet, so it costs nothing at launch, and nothing for a language that is not used. */
export function openLexicon(wordsDir: string): Lexicon {
  const opened = new Map<LanguageId, LanguageData>();
  function dataIn(id: LanguageId): LanguageData {
    const data = opened.get(id) ?? {
      ...openWordData(wordsDir, id),
      learned: openLearnedValues(wordsDir, id),
    };
    opened.set(id, data);
    return data;
  }

  function spellingOf(word: string, id: LanguageId): string | undefined {
    const data = dataIn(id);
    const spelling = data.spellingOf(word);
    return spelling && !data.filter().isOffensive(word) ? spelling : undefined;
  }

  return {
    wordsDir,
    dictionary: (choice, lists = []) =>
      makeDictionary(dataIn(languageIn(choice).id), choice, lists),
    define(text, id = DEFAULT_LANGUAGE.id) {
      const language = LANGUAGES[id];
      const word = language.fold(text);
      if (!language.isPlain(word)) return null;
      const typed = typedSpelling(text);
      const own = typed === word ? undefined : dataIn(id).sensesOfSpelling(typed);
      if (own) return { word, spelling: typed, senses: own };
      const [senses, spelling] = [dataIn(id).sensesOf(word), spellingOf(word, id)];
      return spelling || senses.length > 0 ? { word, ...(spelling && { spelling }), senses } : null;
    },
    basesOf: (spelling, id) => dataIn(id).basesOf(spelling),
    sentenceWith: (spelling, id) => dataIn(id).sentenceWith(spelling),
    schemeWeeks: (country, year) => dataIn(READY_MADE_LANGUAGE).scheme()[country][year - 1] ?? [],
    spellings: (words, id) => spellingsOf(words, (word) => spellingOf(word, id)),
    isOffensiveName: (name, id = DEFAULT_LANGUAGE.id) =>
      LANGUAGE_IDS.some((each) =>
        dataIn(each)
          .filter()
          .isOffensiveName(name, each === id),
      ),
  };
}
