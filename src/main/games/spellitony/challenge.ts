import type { RealSpellitonyView } from '@shared/games/spellitony/real-cards';
import { message } from '@shared/i18n';
import type { ChallengeRules } from '@main/engine/challenge';

export const spellitonyChallenge: ChallengeRules<RealSpellitonyView> = {
  spent: ({ chain }) => chain,

  whyNot: ({ chain }, word) =>
    chain.slice(0, -1).includes(word)
      ? message('spellitony.rule.repeat', { word: word.toUpperCase() })
      : null,

  remedies({ active, chain }, word, { rows }) {
    if (word === chain.at(-1)) {
      const seats = rows.map(({ cells }) => cells.findIndex((cell) => cell?.word === word));
      const row = seats.findLastIndex((seat) => seat >= 0);
      const seat = seats[row];
      return seat === undefined ? [] : [{ seat, move: { kind: 'amend', row, seat } }];
    }
    // It has not been entered yet. Before the opening, there is no turn to lose.
    const hasOpened = rows.some(({ cells }) => cells.some((cell) => cell !== null));
    return active !== null && hasOpened ? [{ seat: active, move: { kind: 'no-word' } }] : [];
  },
};
