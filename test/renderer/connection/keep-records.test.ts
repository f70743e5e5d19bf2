import { listGames, savedGameIds } from '@main/storage/score-book';
import { useHostLink } from '@renderer/connection/host-link';
import { useRecordKeeping } from '@renderer/connection/last-game';
import { useTable } from '@renderer/connection/table';
import { usePreferences } from '@renderer/ui/preferences';
import { createPinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { nextAction } from '../../support/simple-player';

vi.mock('@renderer/connection/desktop', () => ({ desktop: { setSeating: vi.fn() } }));

test('a desktop guest keeps the game in their score book, and not the tutorial before it', async () => {
  vi.stubGlobal('WebSocket', WebSocket);
  const clock = new FakeClock();
  const host = await startTestHost({ clock });
  onTestFinished(host.stop);
  const ada = await TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });
  await ada.must({ type: 'choose-game', game: 'spellitony' });
  const table = useTable(setActivePinia(createPinia()));
  onTestFinished(table.disconnect);
  const own = await startTestHost();
  onTestFinished(own.stop);
  onTestFinished(useHostLink().disconnect);
  await useHostLink().connect({ address: own.localAddress, token: own.hostToken });
  useRecordKeeping();
  usePreferences().name = 'Ada';
  const code = host.view().invite.secret;
  await table.connect({ address: host.localAddress, role: 'player', name: 'Ada', code });

  await table.takeTutorial();
  while (table.view?.table.phase === 'playing') {
    const action = nextAction(table.view);
    if (action) await table.act(action);
    else clock.advance(5000);
    // Its answer follows whatever the bot did.
    await table.ask({ type: 'check', word: 'cat' });
  }
  expect(table).toMatchObject({ inTutorial: true, view: { table: { phase: 'over' } } });

  await ada.must({ type: 'start' });
  await ada.must({ type: 'end-game' });
  const id = host.view().match?.id;
  await vi.waitFor(() => expect(savedGameIds(own.database)).toEqual([id]));
  // Only our own Ada counts by name.
  expect(listGames(own.database)[0]!.players.map(({ name, personId }) => [name, personId])).toEqual(
    [
      ['Ada', expect.any(String)],
      ['Ada', undefined],
    ],
  );
});
