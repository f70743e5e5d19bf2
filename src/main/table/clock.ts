/** Time, passed in so that tests can drive it. */
export interface Clock {
  /** Milliseconds that only ever go forward. */
  now(): number;
  /** The time of day, in milliseconds since 1970. */
  timeOfDay(): number;
  /** Calls back once. Returns the function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  timeOfDay: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
