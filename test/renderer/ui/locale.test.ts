import { expect, onTestFinished, test, vi } from 'vitest';
import { locale, startLocale } from '@renderer/ui/locale';
import { writeStored } from '@renderer/ui/storage';

test('a page follows another window’s language, and keeps it while storage is wiped', async () => {
  const items = new Map<string, string>();
  const page = new EventTarget();
  const fetched: string[] = [];
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
  vi.stubGlobal('document', { querySelector: () => null, documentElement: {} });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('fetch', async (url: string) => {
    fetched.push(url);
    return Response.json({});
  });
  writeStored('device', 'locale', 'fr');
  await startLocale('whole');

  items.clear();
  page.dispatchEvent(new Event('storage'));
  writeStored('device', 'locale', 'es');
  page.dispatchEvent(new Event('storage'));
  await expect.poll(() => locale.value).toBe('es');
  expect(fetched).toEqual(['/messages/fr.whole.json', '/messages/es.whole.json']);
});
