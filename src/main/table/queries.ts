import type { Query } from '@shared/client-messages';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { foldWord } from '@shared/text';
import type { Connection } from './audience';
import type { Keeper } from './keeper';
import { setRules } from './lobby';
import type { NetworkChecker } from './ports';
import { gameRecord } from './record';
import { HOST_ONLY } from './requests';
import { isHost } from './views';
import { judge } from './words';

const HISTORY_PAGE = 100;

export function answer(
  keeper: Keeper,
  viewer: Connection,
  query: Query,
  checkNetwork?: NetworkChecker,
): Outcome<Answers[keyof Answers]> {
  const scene = keeper.scene();
  switch (query.type) {
    case 'check':
      return succeed(judge(scene, query.word));
    case 'define':
      return succeed(scene.library.define(foldWord(query.word)));
    case 'history':
      return succeed(keeper.history.log.filter(({ n }) => n < query.before).slice(-HISTORY_PAGE));
    case 'record': {
      const record = gameRecord(scene, keeper.history.turns);
      return record ? succeed(record) : refuse('The review is for when the game is over.');
    }
    case 'keep-voted-words':
      return isHost(viewer) ? keepVotedWords(keeper) : HOST_ONLY;
    case 'check-network':
      if (!isHost(viewer)) return HOST_ONLY;
      return checkNetwork
        ? succeed(checkNetwork(viewer.peer.address))
        : refuse('This table is not on a network.');
  }
}

/** Adds them to a word list, and that list to the rules, so that they stand in later games. */
function keepVotedWords(keeper: Keeper): Outcome<number> {
  const { state, library } = keeper.scene();
  const words = state.match?.votedWords.map(({ word }) => word) ?? [];
  if (words.length === 0) return refuse('No word has been voted in during this game.');
  const list = library.keepWords(words);
  if (!list.ok) return list;

  const failure = keeper.commit((change) => {
    const { rules, match } = change.state;
    // The table itself made this change to the list, so nobody needs warning of it.
    delete match?.wordLists?.[list.value.id];
    rules.dictionary.lists.push(list.value.id);
    return setRules(change, rules);
  });
  return failure ?? succeed(words.length);
}
