/** What one client may ask of a host. Past a limit it is turned away, and the others play on. */
export const LIMITS = {
  messageBytes: 16 * 1024,
  /** Messages that are answered as fast as they come, before the steady rate applies. */
  burstMessages: 1000,
  messagesPerSecond: 200,
  /** Messages held back by the rate. A client that waits for its answers never has this many. */
  waitingMessages: 100,
  unsentBytes: 1024 * 1024,
  helloMs: 10_000,
  /** Room for six seats and thirty spectators behind one address, all reconnecting at once. */
  sockets: { perAddress: 80, overall: 240 },
  /** Of those sockets, the ones that are taking a lesson: each has a table and a bot of its own. */
  lessons: { perAddress: 36, overall: 72 },
  /** TCP connections of any kind. A browser opens up to six to fetch the page. */
  connections: { perAddress: 320, overall: 960 },
  /** Devices whose progress is remembered for the host's check. The oldest is forgotten. */
  visitors: 64,
} as const;
