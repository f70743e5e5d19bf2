/** What a language's source gathers for `compile`. Every word is in lower case and truly spelt. */
export interface Material {
  /** The Standard dictionary. What cards cannot spell is dropped, and repeats do no harm. */
  words: Iterable<string>;
  /** What the Large dictionary adds. */
  extra: Iterable<string>;
  /** Commonest first. Decides which spelling a folded word shows. */
  ranked: string[];
  /** The vocabularies above the child's. The Everyday dictionary is both together. */
  everyday: Iterable<string>;
  common: Iterable<string>;
  /** Names, so that a refusal can say why. One that is also a word is still a word. */
  names: Iterable<string>;
  /** Words that others rate as rude. They may be played, but only a child's are ever suggested. */
  delicate: Iterable<string>;
  /** All the inflections of a base word. They share its meaning, or its place in the filter. */
  formsOf(base: string, partOfSpeech: string): string[];
  /** Whether a child who knows the base word would use this form of it. */
  isChildForm(form: string, partOfSpeech: string): boolean;
}
