import { hostAndPort } from '@shared/address';
import { watchAdapters } from './adapters';
import { onlyAddress, type Endpoint } from './listen';

/**
 * Gives the addresses that guests can open, likeliest first: at once, and whenever they change.
 * Returns the function that stops.
 */
export function watchInviteUrls(
  { port, listen }: Endpoint,
  listener: (urls: string[]) => void,
): () => void {
  const urlOf = (address: string): string => `http://${hostAndPort(address, port)}`;
  const only = onlyAddress(listen);
  if (only === null) {
    return watchAdapters((adapters) => listener(adapters.map(({ address }) => urlOf(address))));
  }
  listener([urlOf(only)]);
  return () => undefined;
}
