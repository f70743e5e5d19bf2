import type { GameRecord } from '@shared/games/game-record';
import { languageOf, LANGUAGES } from '@shared/languages';
import { givesAway } from '@shared/languages/clue';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { among } from '@shared/protocol/among';
import { type Query, querySchema } from '@shared/protocol/client-messages';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { checkAnswer } from '@main/lexicon/spellings';
import { Analyses } from '@main/library/analysis';
import { Puzzles } from '@main/library/puzzles';
import { HOST_ONLY } from './actions';
import type { Connection } from './connections';
import type { History } from './history';
import { setRules } from './lobby';
import { gameRecord } from './scores';
import { noteHelp, secretWordOf, wordToSay } from './spelling';
import type { Alteration, Context } from './state';
import { seatShown } from './views';
import { dictionaryOf, judge } from './words';

type Answer = Outcome<Answers[keyof Answers]>;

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
  private readonly analyses = new Analyses();
  private readonly puzzles = new Puzzles((choice) => this.table.context().data.dictionary(choice));

  constructor(private readonly table: QueriedTable) {}

  answer(asker: Connection, query: Query): Answer | Promise<Answer> {
    const { table } = this;
    const context = table.context();
    const { rules } = context.state;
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
      case 'define': {
        const language = query.language ? LANGUAGES[query.language] : languageOf(rules);
        const word = language.fold(query.word);
        const lists = language === languageOf(rules) ? rules.dictionary.lists : [];
        const meaning = context.data.define(word, lists, language.id);
        const texts = meaning?.senses.map(
          ({ base, text, example = '' }) => `${base} ${text} ${example}`,
        );
        return this.noteSeen(seat, [word, ...(texts ?? [])]) ?? succeed(meaning);
      }
      case 'spellings':
        return succeed(context.data.spellings(query.words, query.language ?? languageOf(rules).id));
      case 'spelling-word':
        return wordToSay(context, seat);
      case 'history':
        return succeed(table.history.logBefore(query.before));
      case 'record': {
        const record = gameRecord(context, table.history.turns);
        return record ? succeed(record) : refuse('refused.reviewTooSoon');
      }
      case 'analyse':
        return this.withoutPausing(this.analyse(query.matchId));
      case 'puzzle':
      case 'check-puzzle-word':
        return this.withoutPausing(this.puzzles.answer(query, context.clock.timeOfDay()));
      case 'keep-voted-words':
        return asker.isHost ? this.keepVotedWords() : HOST_ONLY;
      case 'check-network': {
        if (!asker.isHost) return HOST_ONLY;
        const check = table.checkNetwork(asker.peer.address);
        return check ? succeed(check) : refuse('refused.noNetwork');
      }
    }
  }

  /** A fault in the coach or a puzzle is no reason to stop the game that is running. */
  private withoutPausing(answer: Promise<Answer>): Promise<Answer> {
    return answer.catch((error) => {
      this.table.context().data.logFault(error);
      return refuse('refused.hostFault');
    });
  }

  private async analyse(matchId: string): Promise<Answer> {
    const context = this.table.context();
    const record = this.table.lastRecord() ?? gameRecord(context, this.table.history.turns);
    if (record?.id !== matchId) return refuse('refused.reviewTooSoon');
    const choice = record.rules.dictionary;
    return succeed(await this.analyses.of(record, () => context.data.dictionary(choice)));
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
