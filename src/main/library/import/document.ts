export interface Sheet {
  name: string;
  /** As they came, blank ones too, so that an index is a line number less one. */
  rows: string[][];
}

/** What a file holds, before anything is made of it. */
export type Document = { kind: 'text'; text: string } | { kind: 'sheets'; sheets: Sheet[] };
