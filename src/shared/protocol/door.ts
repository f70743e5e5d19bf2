/** The way in to a table or a class. Only those who are in may see it. */
export interface Invitation {
  /** Addresses for guests, likeliest first. A private table has none. */
  urls: string[];
  /** What the link carries. */
  secret: string;
  /** To be typed. Null if none is needed, or after too many wrong ones. */
  code: string | null;
  needsCode: boolean;
  locked: boolean;
}

export function invitationLink(url: string, { secret }: Pick<Invitation, 'secret'>): string {
  return `${url}/#code=${secret}`;
}

/** Somebody who asks to be let in. It holds nothing that they wrote, so it can taunt nobody. */
export interface Knock {
  /** Their own screen shows it too. */
  number: number;
  wasRemoved: boolean;
}

/** How often a device knocks again, to hear the answer. */
export const KNOCK_EVERY_MS = 1000;
