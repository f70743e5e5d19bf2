import { BOT_LEVELS, type BotLevel } from '@shared/bot-levels';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import type { Choice } from '@renderer/kit/controls/choice';

export const GAME_CHOICES: Choice<GameId>[] = GAME_IDS.map((value) => ({
  value,
  label: GAMES[value].title,
  description: GAMES[value].tagline,
}));

export const LEVELS: Record<BotLevel, { label: string; about: string }> = {
  easy: { label: 'Easy', about: 'Knows the words that a child knows, and misses chances.' },
  medium: { label: 'Medium', about: 'Plays everyday words.' },
  hard: { label: 'Hard', about: 'Knows a great many words, and spots most of them.' },
  expert: { label: 'Expert', about: 'Knows every word, and thinks ahead.' },
};

export const LEVEL_CHOICES: Choice<BotLevel>[] = BOT_LEVELS.map((value) => ({
  value,
  label: LEVELS[value].label,
}));
