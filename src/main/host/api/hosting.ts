import type { OpenTable } from '@shared/api/host-socket';
import type { HOSTING_CALLS } from '@shared/api/hosting';
import { type Outcome, succeed } from '@shared/outcome';
import type { App } from '@main/host/app';
import { discardGame, savedGames, savedLesson } from '@main/host/saved-games';
import { asOpenTable, type Host } from '@main/host/start';
import { realCardsRules } from '@main/host/starting-rules';
import { whyNoRealCards } from '@main/table/real-cards';
import type { ApiContext, Handlers } from './handlers';

async function described(opening: Promise<Outcome<Host>>): Promise<Outcome<OpenTable>> {
  const host = await opening;
  return host.ok ? succeed(asOpenTable(host.value)) : host;
}

export function hostingHandlers(
  { database }: ApiContext,
  app: App,
): Handlers<typeof HOSTING_CALLS> {
  return {
    'host-table': ({ tableName, ...table }) =>
      described(app.openTable({ name: tableName, ...table })),
    'real-cards-rules': ({ game, language }) => succeed(realCardsRules(database, game, language)),
    'host-real-cards': ({ tableName, players, rules }) =>
      whyNoRealCards(rules.game, players) ??
      described(app.openTable({ name: tableName, players, rules })),
    'saved-games': () => succeed(savedGames(database)),
    'resume-game': ({ tableId }) => described(app.openTable({ resume: tableId })),
    'discard-game': ({ tableId }) => discardGame(database, tableId),
    'host-class': ({ resume }) => described(app.openRoom(resume === null ? 'new' : { resume })),
    'saved-lesson': () => succeed(savedLesson(database)),
    'stop-hosting': async (how) => succeed(void (await app.stop(how))),
    'replace-token': (_args, { peer }) => app.token.replace(peer),
    'look-nearby': ({ on }, { peer }) => succeed(void app.windows.lookNearby(peer, on)),
  };
}
