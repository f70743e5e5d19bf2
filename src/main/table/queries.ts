import type { Call, ResultOf } from '@shared/api';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf, LANGUAGES } from '@shared/languages';
import { givesAway } from '@shared/languages/clue';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { among } from '@shared/protocol/among';
import { type Query, querySchema } from '@shared/protocol/client-messages';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { checkAnswer } from '@main/lexicon/spellings';
import type { Dispatch } from '@main/runtime/channel';
import type { Answer } from '@main/runtime/ports';
import { HOST_ONLY } from './actions';
import type { Connection } from './connections';
import type { History } from './history';
import { setRules } from './lobby';
import { gameRecord } from './scores';
import { noteHelp, secretWordOf, wordToSay } from './spelling';
import type { Alteration, Context } from './state';
import { seatShown } from './views';
import { dictionaryOf, judge } from './words';

interface QueriedTable {
  history: History;
  context(): Context;
  commit(alter: Alteration): Refusal | undefined;
  /** The last match to finish since the table opened. */
  lastRecord(): GameRecord | undefined;
  checkNetwork(asker: string): NetworkCheck | undefined;
}

export const isQuery = among(querySchema);

/** Answers the requests that leave the game as it is. */
export class Queries {
  constructor(private readonly table: QueriedTable) {}

  answer(asker: Connection, query: Query): Outcome<Answers[Query['type']]> {
    const { table } = this;
    const context = table.context();
    const seat = seatShown(context, asker);
    switch (query.type) {
      case 'check': {
        const answer = checkAnswer(
          query.word,
          judge(context, query.word, seat),
          dictionaryOf(context),
        );
        return this.noteSeen(seat, [query.word]) ?? succeed(answer);
      }
      case 'spelling-word':
        return wordToSay(context, seat);
      case 'history':
        return succeed(table.history.logBefore(query.before));
      case 'record': {
        const record = gameRecord(context, table.history.turns);
        return record ? succeed(record) : refuse('refused.reviewTooSoon');
      }
      case 'keep-voted-words':
        return asker.isHost ? this.keepVotedWords() : HOST_ONLY;
      case 'check-network': {
        if (!asker.isHost) return HOST_ONLY;
        const check = table.checkNetwork(asker.peer.address);
        return check ? succeed(check) : refuse('refused.noNetwork');
      }
    }
  }

  /** Adds the table's language, word lists and last game to a call. */
  call(asker: Connection, call: Call, dispatch: Dispatch): Answer {
    const { table } = this;
    const context = table.context();
    const { rules } = context.state;
    const own = languageOf(rules).id;
    const answer = dispatch({
      language: own,
      define: (word, language) =>
        context.data.define(word, language === own ? rules.dictionary.lists : [], language),
      record: () => table.lastRecord() ?? gameRecord(context, table.history.turns),
    });
    if (call.type !== 'define' || answer instanceof Promise || !answer.ok) return answer;

    const word = LANGUAGES[call.language ?? own].fold(call.word);
    const senses = (answer.value as ResultOf<'define'>)?.senses ?? [];
    const texts = senses.map(({ base, text, example = '' }) => `${base} ${text} ${example}`);
    return this.noteSeen(seatShown(context, asker), [word, ...texts]) ?? answer;
  }

  /** The dictionary is always open, but seeing one's own spelling word in it counts as help. */
  private noteSeen(seat: number | null, texts: string[]): Refusal | undefined {
    const context = this.table.context();
    const secret = secretWordOf(context, seat);
    if (seat === null || !secret) return;
    const words = texts.flatMap((text) => text.split(/\P{L}+/u));
    if (words.some((word) => givesAway(word, secret, languageOf(context.state.rules)))) {
      return this.table.commit((change) => void noteHelp(change, seat));
    }
  }

  /** Adds them to a word list, and that list to the rules, so that they stand in later games. */
  private keepVotedWords(): Outcome<number> {
    const words = this.table.context().state.match?.votedWords.map(({ word }) => word) ?? [];
    if (words.length === 0) return refuse('refused.noVotedWords');
    const refusal = this.table.commit((change) => {
      const { rules, match } = change.state;
      const list = change.data.keepWords(words, languageOf(rules));
      if (!list.ok) return list;
      // The table itself made this change to the list, so nobody needs warning of it.
      delete match?.wordLists?.[list.value.id];
      rules.dictionary.lists.push(list.value.id);
      return setRules(change, rules);
    });
    return refusal ?? succeed(words.length);
  }
}
