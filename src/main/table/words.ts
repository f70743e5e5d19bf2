import { languageOf } from '@shared/languages';
import { message, type Message } from '@shared/i18n';
import { sum } from '@shared/lists';
import { listsIn, type Verdict, type WordListSummary } from '@shared/languages/words';
import { preferredSpelling } from '@main/lexicon/spellings';
import type { Dictionary } from '@main/lexicon/types';
import { rulesAt } from './handicaps';
import { pauseGame } from './pause';
import { type Change, type Context, type ListPrint, votedWordsOf } from './state';

/** With fewer, most hands can make no word at all. */
const FEWEST_WORDS = 200;

export function dictionaryOf({ data, state }: Context): Dictionary {
  const dictionary = data.dictionary(state.rules.dictionary);
  const dealt = state.match?.spelling?.words;
  if (!dealt || !dictionary.language.hasAccents) return dictionary;

  // A class's list is in no dictionary, so only the dealt words know how it spells them.
  function spellingOf(word: string): string | undefined {
    const own = dealt?.find((each) => each.word === word)?.spelling;
    return preferredSpelling(word, own, dictionary.spellingOf(word));
  }
  return { ...dictionary, spellingOf };
}

/** The dictionary's verdict, as this game's votes and a seat's house rules amend it. */
export function judge(context: Context, text: string, seat: number | null): Verdict {
  const rules = rulesAt(context.state, seat);
  const dictionary = dictionaryOf(context);
  const verdict = dictionary.verdict(text);
  if (verdict.status !== 'unlisted') return verdict;
  const word = dictionary.language.fold(text);
  if (votedWordsOf(context).some((voted) => voted.word === word)) return { status: 'listed' };
  return rules.unlistedWords === 'refuse' ? { ...verdict, status: 'barred' } : verdict;
}

/** The lists that the rules have chosen, and that are in the table's language. */
export function listsInUse({ state: { rules }, data }: Context): WordListSummary[] {
  const chosen = rules.dictionary.lists;
  if (chosen.length === 0) return [];
  const own = data.wordLists().filter(({ id }) => chosen.includes(id));
  return listsIn(languageOf(rules), [...own, ...data.readyMadeLists(chosen)]);
}

export function whyTooFewWords(context: Context): Message | null {
  const lists = listsInUse(context).filter(({ use }) => use !== 'ban');
  const replacing = lists.find(({ use }) => use === 'replace');
  const count = sum(lists.map(({ wordCount }) => wordCount));
  if (!replacing || count >= FEWEST_WORDS) return null;
  return message('tableSays.tooFewWords', { name: replacing.name, count });
}

/** The readable lists that the rules use, by id. */
export function listPrints({ state, data }: Context): Record<string, ListPrint> {
  const prints = state.rules.dictionary.lists.flatMap((id) => {
    const print = data.printOf(id);
    return print.ok ? [[id, print.value] as const] : [];
  });
  return Object.fromEntries(prints);
}

/** Drops any list that can no longer be read, and says so. A game whose words have changed pauses. */
export function checkWordLists(change: Change): undefined {
  const { state, data, troubles, effects } = change;
  const { dictionary } = state.rules;
  const prints = listPrints(change);
  const lost = dictionary.lists.find((id) => !Object.hasOwn(prints, id));
  dictionary.lists = [...new Set(dictionary.lists)].filter((id) => Object.hasOwn(prints, id));
  const unread = lost === undefined ? null : data.printOf(lost);
  if (unread && !unread.ok) effects.push(() => troubles.set('word-lists', unread.why));

  const { match } = state;
  if (!match || match.end) {
    if (lost) state.notice = message('tableSays.listDropped');
    return;
  }
  const known = match.wordLists ?? {};
  const changed =
    lost ?? Object.keys(known).find((id) => known[id]?.fingerprint !== prints[id]?.fingerprint);
  match.wordLists = prints;
  if (changed === undefined) return;
  pauseGame(change, 'host');
  const name = known[changed]?.name;
  const why = name
    ? message('pausedBy.changedList', { name, fate: lost ? 'deleted' : 'changed' })
    : message('pausedBy.lostList');
  if (match.pause) match.pause.why = why;
}
