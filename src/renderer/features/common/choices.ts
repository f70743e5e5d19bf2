import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { type Ability, abilityOf } from '@shared/games/handicaps';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';

export function gameChoices(): Choice<GameId>[] {
  return GAME_IDS.map((value) => ({ value, label: GAMES[value].title }));
}

export function levelChoices(): Choice<BotLevel>[] {
  return BOT_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
}

export function abilityChoices(): Choice<Ability>[] {
  return BOT_LEVELS.map((level) => ({
    value: abilityOf(level),
    label: t(`fair.ability.${level}`),
  }));
}
