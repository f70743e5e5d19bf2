// WordNet was written for scholars. This keeps what a family can use.
import type { Sense } from './wordnet';

/** Beyond this many characters, a gloss loses its asides and afterthoughts. */
const COMFORTABLE_LENGTH = 80;
/** A first clause shorter than this seldom explains a word alone. */
const SHORTEST_CLAUSE = 24;
const MOST_SENSES_A_PART = 2;

/** A label such as "(law)", but not "(of a coat)" or "(informal)". */
const FIELD =
  /^\((?!of |used |usually |often |especially |informal|slang|archaic|British|plural|sometimes |followed )[^)]*\) /;
const RANK = '(?:sub|super)?(?:genus|genera|family|families|order|class|phylum|division)';
const LATIN_NAMES = '[A-Z][a-z]+(?:,? (?:and |or )?[A-Z][a-z]+)*';
const CLASSIFICATION = new RegExp(
  `,? (?:(?:especially|chiefly|mostly) )?(?:of|in|belonging to|constituting|comprising) (?:the |a )?(?:[a-z]+ )?${RANK} ${LATIN_NAMES}(?: (?:and|or) related genera)?`,
  'g',
);
const LATIN = new RegExp(`\\b${RANK} [A-Z]|\\btype genus|\\b[A-Z][a-z]+(?:idae|aceae)\\b`);
const ANY_OF_A_GENUS = new RegExp(`^any (?!of )(?=.*\\b${RANK} [A-Z])`);
const JARGON =
  /\b(zygodactyl|passerine|oscine|gallinaceous|herbaceous|rhizomatous|dicotyledonous|monocotyledonous|cosmopolitan(?= \w)|eutherian|placental(?= mammal)|teleost(?= fish)|percoid|scombroid|decapod(?= crus)|gastropod(?= moll)|hymenopterous|dipterous|lepidopterous|homopterous|hemipterous|leguminous|cruciferous|diurnal(?= \w)) (?!or |and |of |in )/g;

/** A gloss without its Latin names, jargon and longer asides. Empty if nothing else is in it. */
function plainGloss(gloss: string): string {
  const clauses = gloss
    .replace(FIELD, '')
    .replace(/ ?\([^()]*\)/g, (aside) =>
      LATIN.test(aside) || (gloss.length > COMFORTABLE_LENGTH && aside.startsWith(' '))
        ? ''
        : aside,
    )
    // Without its genus, "any plant of the genus Rosa" would claim too much.
    .replace(ANY_OF_A_GENUS, 'a kind of ')
    .replace(/^any of (numerous|various|several|many) /, 'one of several kinds of ')
    .replace(CLASSIFICATION, '')
    .replace(JARGON, '')
    .split(/; (?![^(]*\))/)
    .filter((clause) => !LATIN.test(clause));

  let text = clauses.shift()?.trim() ?? '';
  for (const clause of clauses) {
    const longer = `${text}; ${clause}`;
    if (text.length >= SHORTEST_CLAUSE && longer.length > COMFORTABLE_LENGTH) break;
    text = longer;
  }
  return text;
}

/** The senses of one part of speech that are worth showing, best first and in plainer words. */
export function helpfulSenses(senses: Sense[]): Sense[] {
  // WordNet's order means little among the senses that its sample texts never use.
  const met = senses.filter(({ uses }) => uses > 0);
  const general = senses.filter(({ text }) => !FIELD.test(text));
  const likely = [met, general, senses].find((some) => some.length > 0) ?? [];
  return likely
    .map((sense) => ({ ...sense, text: plainGloss(sense.text) }))
    .filter(({ text }) => text !== '')
    .slice(0, MOST_SENSES_A_PART);
}
