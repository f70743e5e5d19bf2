import type { Clock } from './clock';

const WINDOW_MS = 60_000;
const MOST_FROM_ONE_ADDRESS = 5;
/** One computer can take many addresses. */
const MOST_IN_ALL = 30;

/** The last minute's wrong guesses at the join code. */
export class Guesses {
  private wrong: { address: string; at: number }[] = [];

  constructor(private readonly clock: Clock) {}

  mayTry(address: string): boolean {
    this.wrong = this.wrong.filter(({ at }) => this.clock.now() - at < WINDOW_MS);
    const own = this.wrong.filter((guess) => guess.address === address);
    return own.length < MOST_FROM_ONE_ADDRESS && this.wrong.length < MOST_IN_ALL;
  }

  countWrong(address: string): void {
    this.wrong.push({ address, at: this.clock.now() });
  }
}
