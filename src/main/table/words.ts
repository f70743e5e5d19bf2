import { sum } from '@shared/lists';
import { counted, foldWord } from '@shared/text';
import type { Verdict } from '@shared/words';
import type { Play, Position } from '@main/engine/game';
import type { Dictionary, Vocabulary } from '@main/lexicon/types';
import { type Change, gameOf, type Scene } from './change';
import { pauseGame } from './pauses';
import type { ListPrint } from './state';

/** With fewer, most hands can make no word at all. */
const FEWEST_WORDS = 200;

export function dictionaryOf({ library, state }: Scene): Dictionary {
  return library.dictionary(state.rules.dictionary);
}

/** The dictionary's verdict, as this game's votes and house rules amend it. */
export function judge(scene: Scene, text: string): Verdict {
  const { rules, match } = scene.state;
  const verdict = dictionaryOf(scene).verdict(text);
  if (verdict.status !== 'unlisted') return verdict;
  const word = foldWord(text);
  if (match?.votedWords.some((voted) => voted.word === word)) return { status: 'listed' };
  return rules.unlistedWords === 'refuse' ? { ...verdict, status: 'barred' } : verdict;
}

/** The words of a vocabulary that a coach may offer in a position, best first. */
export function rankedPlays(scene: Scene, position: Position, vocabulary: Vocabulary): Play[] {
  const words = dictionaryOf(scene).offerableWords(vocabulary);
  return gameOf(scene)
    .plays(position, scene.state.rules.options, words)
    .sort(
      (a, b) => b.worth - a.worth || a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
    );
}

export function whyTooFewWords({ state, library }: Scene): string | null {
  const chosen = state.rules.dictionary.lists;
  if (chosen.length === 0) return null;
  const lists = library.wordLists().filter(({ id, use }) => chosen.includes(id) && use !== 'ban');
  const replacing = lists.find(({ use }) => use === 'replace');
  const count = sum(lists.map(({ wordCount }) => wordCount));
  if (!replacing || count >= FEWEST_WORDS) return null;
  return `“${replacing.name}” replaces the dictionary, which leaves ${counted(count, 'word')}: too few to play with. Switch it off, or set it to add its words to the dictionary.`;
}

/** The readable lists that the rules use, by id. */
export function listPrints({ state, library }: Scene): Record<string, ListPrint> {
  const prints = state.rules.dictionary.lists.flatMap((id) => {
    const print = library.printOf(id);
    return print.ok ? [[id, print.value] as const] : [];
  });
  return Object.fromEntries(prints);
}

/** Drops any list that can no longer be read, and says so. A game whose words have changed pauses. */
export function checkWordLists(change: Change): undefined {
  const { state, library, troubles, effects } = change;
  const { dictionary } = state.rules;
  const prints = listPrints(change);
  const lost = dictionary.lists.find((id) => !Object.hasOwn(prints, id));
  dictionary.lists = [...new Set(dictionary.lists)].filter((id) => Object.hasOwn(prints, id));
  const why = lost === undefined ? null : library.printOf(lost);
  if (why && !why.ok) effects.push(() => troubles.set('word-lists', why.reason));

  const { match } = state;
  if (!match || match.end) {
    if (lost)
      state.notice = 'A word list has been switched off, because the host no longer has it.';
    return;
  }
  const known = match.wordLists ?? {};
  const changed =
    lost ?? Object.keys(known).find((id) => known[id]?.fingerprint !== prints[id]?.fingerprint);
  match.wordLists = prints;
  if (changed === undefined) return;
  pauseGame(change, 'host');
  const list = known[changed] ? `The word list “${known[changed].name}”` : 'A word list';
  if (match.pause) {
    match.pause.message = `${list} has been ${lost ? 'deleted' : 'changed'} since this game began. Play goes on with the words as they are now.`;
  }
}
