import { localDate } from '@shared/dates';

/** Time, passed in so that tests can drive it. */
export interface Clock {
  /** Milliseconds that only ever go forward. */
  now(): number;
  /** The time of day, in milliseconds since 1970. */
  timeOfDay(): number;
  /** Calls back once. Returns the function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

/** The date on this computer's calendar. */
export function todayOn(clock: Clock): string {
  return localDate(new Date(clock.timeOfDay()));
}

export const systemClock: Clock = {
  now: () => performance.now(),
  timeOfDay: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** The same clock, with whatever its callbacks throw going to `onFault`. */
export function guardedClock(clock: Clock, onFault: (error: unknown) => void): Clock {
  return {
    now: () => clock.now(),
    timeOfDay: () => clock.timeOfDay(),
    after: (ms, callback) =>
      clock.after(ms, () => {
        try {
          callback();
        } catch (error) {
          onFault(error);
        }
      }),
  };
}
