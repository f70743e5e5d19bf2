import type { ClockSetting } from '@shared/rule-schemas';

/** What both sides know of a game before it starts. */
export interface GameInfo<Options> {
  title: string;
  tagline: string;
  /** The publisher's rules, which are the defaults. */
  book: { turnSeconds: ClockSetting; abbreviations: boolean; options: Options };
  /** What the Quick preset changes. */
  quick: Partial<Options>;
}
