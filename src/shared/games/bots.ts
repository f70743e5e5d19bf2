/** How well a bot plays, from the weakest. */
export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How long bots take over their moves. It makes no difference to how well they play. */
export const BOT_SPEEDS = ['relaxed', 'brisk'] as const;
export type BotSpeed = (typeof BOT_SPEEDS)[number];
