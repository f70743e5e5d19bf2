// How a printed list gives several words in one entry: "accident(ally)", "woman/women".

/** Nobody takes one of these for a word, so they need no dash to mark them. */
const PLAIN_ENDING = /^(e?s|ies|e?d|ied|ing|(al|i)?ly|i?ness|ment|ion|ful|est)$/i;
/** Endings that are read as such only where their bracket touches the word. */
const LIKELY_ENDING =
  /^\p{L}?(\p{L}{1,3}|(ing|ed|er|est|al|ly|ness|ment|at|it|ion|ful|less|ive|ous|ity|[ai]ble|[ae]nce|ship|hood|ward|teen|s)+)$/iu;
const GRAMMAR_TAG = /^(n|v|vb|adj|adv|pl|prep|conj|US|UK)$/;
const DASH = /^[-–—+]/;

const SPACED_BRACKET = /(?<=\p{L}) ?\(([-–—+\p{L} ,/]{1,60})\)/gu;
const SPACED_SLASH = / \/ (?<=\p{L} \/ )(?=\p{L}+(?: \/|[,;|\t\n]|$))/gu;
const PRONUNCIATION = / \/(?<=\p{L} \/)[^\s/]{1,40}\/(?!\S)/gu;
/** "(critic + ise)" shows how a word is built, and is no meaning. */
const WORD_SUM = / ?\(\p{L}{1,30}(?: ?\+ ?\p{L}{1,30}){1,3}\)/gu;
/** Hunspell's, as in "badger/SM". */
const FLAGS = /(?<=\p{Ll})\/[A-Z\d]+$/u;

/** Closes up "equip (–ped, –ment)", so that its spaces and commas are not taken for separators. */
export function closeUpForms(text: string): string {
  if (!/[(/]/.test(text)) return text;
  return text
    .replace(WORD_SUM, '')
    .replace(PRONUNCIATION, '')
    .replace(SPACED_SLASH, '/')
    .replace(SPACED_BRACKET, (whole, inside: string, at: number, all: string) => {
      const touches = whole.startsWith('(');
      if (touches && /\p{L}/u.test(all.charAt(at + whole.length))) return whole;
      const parts = inside.split(/[,/]/).map((part) => part.trim().replace(/^([-–—+]) /, '$1'));
      const isEnding = (part: string): boolean =>
        /^[-–—+]\p{L}+$/u.test(part) ||
        PLAIN_ENDING.test(part) ||
        (touches && LIKELY_ENDING.test(part) && !GRAMMAR_TAG.test(part));
      return parts.every(isEnding) ? `(${parts.join('/')})` : ` (${inside})`;
    });
}

/** The words that a closed-up entry stands for. Anything else comes back as it is. */
export function formsIn(entry: string): string[] {
  if (!/^(\p{L}|\(\p{L}+-?\)\p{L})[-–—+\p{L}\d'’()/*]*$/u.test(entry)) return [entry];
  const [first = '', ...others] = entry
    .replace(FLAGS, '')
    .split(/\/(?![^(]*\))/)
    .filter(Boolean);
  const stem = first.replace(/\(.*/, '');
  return [
    ...bracketedForms(first),
    ...others.flatMap((other) =>
      DASH.test(other) ||
      PLAIN_ENDING.test(other) ||
      /^i[sz]e$/.test(other) ||
      /..o\/a$/.test(`${stem}/${other}`)
        ? withEnding(stem, other)
        : bracketedForms(other),
    ),
  ];
}

/** Without what is in brackets, and with it: "colo(u)r", "(un)tidy", "ship(–ped/–ment)". */
function bracketedForms(entry: string): string[] {
  const [, before = '', inside, after = ''] =
    /^([^()]*)\(([^()]+)\)([^()]*?)\**$/.exec(entry) ?? [];
  if (!inside) return [entry];
  const longer = inside
    .split('/')
    .map((part) => (after ? before + part.replace(/-$/, '') + after : withEnding(before, part)));
  return [before + after, ...longer];
}

/** Joins by the rules of spelling: "baby(ies)" is babies, and "hope(ing)" is hoping. */
function withEnding(stem: string, marked: string): string {
  const ending = marked.replace(DASH, '');
  const joint = `${stem}+${ending}`;
  // Niño(a), heureux(se), neuf(ve).
  if (/(o\+as?|x\+se|f\+ve)$/.test(joint)) return stem.slice(0, -1) + ending;
  if (/al\+aux$/.test(joint)) return stem.slice(0, -2) + ending;
  if (/i[sz]e\+i[sz]e$/i.test(joint)) return stem.slice(0, -3) + ending;
  if (/[^aeiou]y\+(e[dr]|es|est|ly|ness|ful)$/.test(joint) && stem.length > 3) {
    return `${stem.slice(0, -1)}i${ending}`;
  }
  const losesLast = /[^aeiou]y\+i(?!ng|sh)|[^eoy]e\+i|e\+e|[^cge]e\+[ao]|[bpt]le\+y$/i.test(joint);
  return (losesLast ? stem.slice(0, -1) : stem) + ending;
}
