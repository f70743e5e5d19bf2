import type { Call } from '@shared/api';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import type { Analysis } from '@shared/library/analysis';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { among } from '@shared/protocol/among';
import { type Query, querySchema } from '@shared/protocol/client-messages';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { checkAnswer } from '@main/lexicon/spellings';
import type { Dispatch } from '@main/runtime/channel';
import type { Answer } from '@main/runtime/ports';
import { HOST_ONLY } from './actions';
import type { Connection } from './connections';
import { type GatedTable, throughGate } from './gate';
import { setRules } from './lobby';
import { analysisFor, recordFor, sheetFor, withOwnHints } from './own-part';
import { hintAtTable, remediesFor, ruleOn } from './real-judge';
import { gameRecord } from './scores';
import { wordToSay } from './spelling';
import { votedWordsOf } from './state';
import { seatShown, seatsKnownTo } from './views';
import { dictionaryOf } from './words';

interface QueriedTable extends GatedTable {
  /** Each player reviews only their own play. */
  privateReviews?: boolean;
  /** The last match to finish since the table opened. */
  lastRecord(): GameRecord | undefined;
  checkNetwork(asker: string): NetworkCheck | undefined;
}

export const isQuery = among(querySchema);

/** Answers the requests that leave the game as it is. */
export class Queries {
  constructor(private readonly table: QueriedTable) {}

  answer(asker: Connection, query: Query): Answer {
    return throughGate(this.table, asker, query, () => this.answerQuery(asker, query));
  }

  call(asker: Connection, call: Call, dispatch: Dispatch): Answer {
    return throughGate(this.table, asker, call, () => this.answerCall(asker, call, dispatch));
  }

  private answerQuery(asker: Connection, query: Query): Outcome<Answers[Query['type']]> {
    const { table } = this;
    const context = table.context();
    const seat = seatShown(context, asker);
    switch (query.type) {
      case 'check':
        return succeed(
          checkAnswer(query.word, ruleOn(context, query.word, seat), dictionaryOf(context)),
        );
      case 'whose-word':
        return succeed(remediesFor(context, query.word).map((remedy) => remedy.seat));
      case 'cards-hint':
        return hintAtTable(context, query.cards);
      case 'spelling-word':
        return wordToSay(context, seat);
      case 'history':
        return succeed(table.history.logBefore(query.before));
      case 'record': {
        const record = gameRecord(context, table.history.turns);
        if (!record) return refuse('refused.reviewTooSoon');
        const known = seatsKnownTo(context, asker);
        const sent = { ...withOwnHints(record, known), sheet: sheetFor(record.sheet, known) };
        return succeed(table.privateReviews ? recordFor(sent, known, dictionaryOf(context)) : sent);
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
  private answerCall(asker: Connection, call: Call, dispatch: Dispatch): Answer {
    const { table } = this;
    const context = table.context();
    const { rules } = context.state;
    const own = languageOf(rules).id;
    const answer = dispatch({
      table: {
        language: own,
        define: (word, language) =>
          context.data.define(word, language === own ? rules.dictionary.lists : [], language),
        record: () => table.lastRecord() ?? gameRecord(context, table.history.turns),
      },
    });
    if (call.type !== 'analyse' || !table.privateReviews) return answer;
    const known = seatsKnownTo(context, asker);
    return Promise.resolve(answer).then((whole) =>
      whole.ok ? succeed(analysisFor(whole.value as Analysis, known)) : whole,
    );
  }

  /** Adds them to a word list, and that list to the rules, so that they stand in later games. */
  private keepVotedWords(): Outcome<number> {
    const words = votedWordsOf(this.table.context()).map(({ word }) => word);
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
