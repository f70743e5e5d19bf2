import { languageIn } from '@shared/languages';
import { lazy } from '@shared/lazy';
import { type Code, type Message, message } from '@shared/i18n';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';
import { listsIn, type Verdict } from '@shared/languages/words';
import { type Exclusion, TAG } from './data-format';
import { hostLists } from './host-lists';
import { preferredSpelling } from './spellings';
import {
  type Dictionary,
  VOCABULARIES,
  type Vocabulary,
  type WordIndex,
  type WordList,
} from './types';
import type { Volume, WordData } from './word-data';
import { indexRows, joinIndexes } from './word-index';

const RAREST = VOCABULARIES.indexOf('all');
const NEVER_OFFERED = TAG.offensive | TAG.delicate | TAG.unexplained;
const OTHER_SPELLING = { us: TAG.ukOnly, uk: TAG.usOnly, both: 0 };
const EXCLUDED = {
  contraction: 'verdict.contraction',
  acronym: 'verdict.acronym',
  'shortened-name': 'verdict.shortenedName',
  name: 'verdict.name',
} as const satisfies Record<Exclusion, Code>;

/** Which words an index holds, beyond their being listed. */
interface Selection {
  /** A position in `VOCABULARIES`. */
  rarest: number;
  /** `TAG` bits that keep a word out. */
  without: number;
}

/** A dictionary copies no words: it is a view of the shipped volumes and the host's lists. */
export function makeDictionary(
  data: WordData & Pick<Dictionary, 'learned'>,
  choice: DictionaryChoice,
  lists: readonly WordList[],
): Dictionary {
  const language = languageIn(choice);
  const own = hostLists(listsIn(language, lists));
  const volumes = lazy((): Volume[] =>
    choice.size === 'large' ? [data.standard(), data.extra()] : [data.standard()],
  );
  const chosen: Selection = {
    rarest: choice.size === 'everyday' ? VOCABULARIES.indexOf('common') : RAREST,
    without: OTHER_SPELLING[choice.spelling] | (choice.abbreviations ? 0 : TAG.abbreviation),
  };

  function shippedTags(word: string): number | undefined {
    for (const { words, tags } of volumes()) {
      const row = words.rowOf(word);
      if (row >= 0) return tags[row];
    }
    return undefined;
  }

  /** Tags for any word, with the host's favoured ones as well known as a word can be. */
  function tagsOf(word: string): number {
    const tags =
      shippedTags(word) ?? RAREST | (data.filter().isOffensive(word) ? TAG.offensive : 0);
    return own.favours(word) ? tags & ~TAG.vocabulary : tags;
  }

  /** The host chose these words, so they need no meaning of ours to be offered. */
  const hostTagsOf = (word: string): number => tagsOf(word) & ~TAG.unexplained;

  function whyBarred(word: string): Message | null {
    if (!language.isPlain(word) || word.length > MAX_WORD_LENGTH) return whyNotLetters(word);
    if (choice.familyFilter && tagsOf(word) & TAG.offensive) {
      return message('verdict.offensive');
    }
    if (word.length < choice.shortestWord) {
      return message('verdict.tooShort', {
        word: word.toUpperCase(),
        letters: choice.shortestWord,
      });
    }
    return own.bans(word) ? message('verdict.banned', { word: word.toUpperCase() }) : null;
  }

  function whyUnlisted(word: string): Message | null {
    if (own.allows(word)) return null;
    if (own.replacing) return message('verdict.notOnList', { word: word.toUpperCase() });
    const tags = shippedTags(word);
    if (tags === undefined) return whyUnknown(word, data.whyExcluded(word));
    return selects(chosen, tags) ? null : whyNotChosen(word, tags, choice);
  }

  function verdict(text: string): Verdict {
    const word = language.fold(text);
    const barred = whyBarred(word);
    if (barred) return { status: 'barred', why: barred };
    const unlisted = whyUnlisted(word);
    return unlisted ? { status: 'unlisted', why: unlisted } : { status: 'listed' };
  }

  /** A word on several lists is found in the first of the host's that has it, and only there. */
  function index(selection: Selection): WordIndex {
    const fromHost = own.allowing().map((words, position, all) => {
      const earlier = all.slice(0, position).filter((other) => other.overlaps(words));
      return indexRows(words, (row) => {
        const word = words.at(row);
        if (word.length < choice.shortestWord || own.bans(word)) return false;
        return !earlier.some((list) => list.has(word)) && selects(selection, hostTagsOf(word));
      });
    });
    const shipped = (own.replacing ? [] : volumes()).map(({ words, tags }) =>
      indexRows(words, (row) => {
        const rowTags = tags[row] ?? 0;
        if (!selects(chosen, rowTags) || !selects(selection, rowTags)) return false;
        if (words.lengthAt(row) < choice.shortestWord) return false;
        return lists.length === 0 || !(own.bans(words.at(row)) || own.allows(words.at(row)));
      }),
    );
    return joinIndexes([...fromHost, ...shipped]);
  }

  function spellingOf(word: string): string | undefined {
    if (!language.hasAccents) return undefined;
    return preferredSpelling(word, own.spellingOf(word), data.spellingOf(word));
  }

  const offerable = new Map<Vocabulary, WordIndex>();
  return {
    language,
    verdict,
    spellingOf,
    learned: data.learned,
    vocabularyOf: (word) => VOCABULARIES[tagsOf(word) & TAG.vocabulary] ?? 'all',
    isFavoured: own.favours,
    isAbbreviation: (word) => (tagsOf(word) & TAG.abbreviation) !== 0,
    isOfferable(word) {
      const tags = own.allows(word) ? hostTagsOf(word) : tagsOf(word);
      return verdict(word).status === 'listed' && !(tags & NEVER_OFFERED);
    },
    legalWords: lazy(() =>
      index({ rarest: RAREST, without: choice.familyFilter ? TAG.offensive : 0 }),
    ),
    offerableWords(vocabulary) {
      const rarest = VOCABULARIES.indexOf(vocabulary);
      const words = offerable.get(vocabulary) ?? index({ rarest, without: NEVER_OFFERED });
      offerable.set(vocabulary, words);
      return words;
    },
  };
}

function selects({ rarest, without }: Selection, tags: number): boolean {
  return (tags & TAG.vocabulary) <= rarest && (tags & without) === 0;
}

/** Why no cards could spell this text. */
function whyNotLetters(text: string): Message {
  if (text === '') return message('verdict.empty');
  if (text.length > MAX_WORD_LENGTH)
    return message('verdict.tooLong', { letters: MAX_WORD_LENGTH });
  if (/\S\s+\S/.test(text)) return message('verdict.severalWords');
  if (/['’‘ʼ`]/.test(text)) return message('verdict.apostrophe');
  return message(/\p{L}\p{Pd}\p{L}/u.test(text) ? 'verdict.hyphen' : 'verdict.notLetters');
}

/** Why a dictionary leaves out a shipped word with these tags. */
function whyNotChosen(word: string, tags: number, choice: DictionaryChoice): Message {
  const shown = { word: word.toUpperCase() };
  if (tags & TAG.abbreviation && !choice.abbreviations)
    return message('verdict.abbreviation', shown);
  if (tags & TAG.usOnly && choice.spelling === 'uk') return message('verdict.usSpelling', shown);
  if (tags & TAG.ukOnly && choice.spelling === 'us') return message('verdict.ukSpelling', shown);
  return message('verdict.notEveryday', shown);
}

function whyUnknown(word: string, exclusion: Exclusion | undefined): Message {
  return message(exclusion ? EXCLUDED[exclusion] : 'verdict.unknown', { word: word.toUpperCase() });
}
