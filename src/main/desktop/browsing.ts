import type { Discovery } from '@shared/discovery';

const TURNED_OFF: Discovery = { tables: [], enabled: false, adapters: [] };

/** Gives the switch that starts and stops looking for tables. Switching on again repeats the news. */
export function createBrowsing(
  enabled: boolean,
  tell: (discovery: Discovery) => void,
): (on: boolean) => void {
  if (!enabled) return (on) => on && tell(TURNED_OFF);

  let browser: Promise<{ stop(): unknown }> | undefined;
  let latest: Discovery | undefined;

  function hear(discovery: Discovery): void {
    latest = discovery;
    tell(discovery);
  }

  return (on) => {
    if (on) {
      browser ??= import('@main/net/browse').then(({ browse }) => browse(hear));
      if (latest) tell(latest);
    } else {
      void browser?.then((running) => running.stop());
      browser = latest = undefined;
    }
  };
}
