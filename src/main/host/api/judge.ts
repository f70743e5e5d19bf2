import type { JUDGE_CALLS } from '@shared/api/judge';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import type { Verdict } from '@shared/languages/words';
import { refuse, succeed } from '@shared/outcome';
import { hintForCards } from '@main/games/typed-cards';
import { startingRules } from '@main/host/starting-rules';
import { checkAnswer } from '@main/lexicon/spellings';
import type { ApiContext, Handlers } from './handlers';
import { dictionaryFor } from './words';

export function judgeHandlers(context: ApiContext): Handlers<typeof JUDGE_CALLS> {
  function rulesOf(game: GameId, language?: LanguageId): HouseRules {
    const saved = startingRules(context.database, game, 'lan');
    return language ? withLanguage(saved, language) : saved;
  }

  return {
    'judge-word'({ word, language }) {
      const verdicts = GAME_IDS.map((game) => {
        const dictionary = dictionaryFor(context, rulesOf(game, language).dictionary);
        return [game, checkAnswer(word, dictionary.verdict(word), dictionary)];
      });
      return succeed(Object.fromEntries(verdicts) as Record<GameId, Verdict>);
    },
    'judge-cards'({ game, cards, language }) {
      if (context.isHosting()) return refuse('refused.hintAtTable');
      const rules = rulesOf(game, language);
      return hintForCards(cards, rules, dictionaryFor(context, rules.dictionary));
    },
  };
}
