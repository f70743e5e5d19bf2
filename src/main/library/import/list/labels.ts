import { foldWord } from '@shared/text';

// What people write above and beside their words.

/** Nobody's list begins with one of these as a word to spell. */
const PLAIN_WORD_LABEL =
  /^(words?|spellings?|vocabulary|vocab|wordlist|headwords?|palabras|vocabulario|vocabulaire)$/;

const WORD_LABEL =
  /^((spelling|target|key|new|sight|vocabulary|vocab|english|my|the) )?(words?|word ?list|spellings?|vocabulary|vocab|headwords?|keywords?|terms?|lemma|entry|mots?|wort|worter|palabras?|vocabulario|vocabulaire|woord(en)?|parol[ae]|palavras?)( \d+| list| to learn)?$/;

const OTHER_LABEL =
  /^(#|no|nr|num|number|id|index|rank|meanings?|definitions?|description|translation|synonyms?|antonyms?|opposite|examples?|(example )?sentence|notes?|comments?|hint|clue|part of speech|pos|type|category|topic|level|difficulty|frequency|count|length|score|points|date|name|list|(week|list|unit|group|column|set) ?\d*|english|french|german|spanish|italian|front|back|singular|plural|us|uk)$/;

const OTHER_LABEL_ABROAD =
  /^(n|numero|frases?|phrases?|oracion(es)?|ejemplos?|exemples?|significados?|sens|definicion(es)?|traduccion|traduction|nature|(semana|semaine) ?\d*|ingles|anglais|espagnol|frances|espanol|francais)$/;

/** These name some of a list's words: "Challenge: cylinder". */
const GROUP_LABEL =
  /^(challenges?|bonus|extras?|extension|review|revision|homophones|nouns|verbs|adjectives|adverbs|defi|reto|repaso|.+ (words?|spellings|group)|(mots|palabras|groupe|grupo) .+|(noms|verbes|adjectifs|adverbes|sustantivos|verbos|adjetivos)( .+)?)$/;

/** These tell of the list, and what follows them is not to be learned: "Test: Thursday". */
const NOTICE_LABEL =
  /^(focus|objective|aim|goal|rule|pattern|sound|theme|test( date| day)?|due( date)?|teacher|class|homework|nom|prenom|classe|objectif|regle|son|dictee|nombre|fecha|clase|objetivo|regla|tema|examen)$/;

/** "Week 12", but not the "week 3." of a list that is numbered along its line. */
const NUMBERED_PART =
  /\b(week|year|grade|unit|lesson|list|term|level|set|group|stage|page|class|chapter|test|semana|semaine|unidad|unité|lección|leçon|lista|liste|tema|dictado|dictée) ?#?\d+\b(?![.)]\s*\p{L})/iu;
const NAMES_A_LIST =
  /\b(spelling|word|vocabulary|vocab) (list|words|test)\b|\bspellings for\b|^words (with|that|ending|beginning) \S+[ ,]|\b(palabras|mots|lista|liste) (de|del|du|para|à) /i;

/** These join words into a title or a sentence. */
const JOINING_WORD =
  /\b(an?|the|of|to|for|and|or|in|on|at|by|with|from|is|are|that|who|you|my|our|your|this|these|words|spellings?|homework|de|del|du|des|los|las|les)\b/i;

const MAX_LABEL_LENGTH = 120;

/** A header as it is compared: "Word(s):" is "words". */
export function labelOf(text: string): string {
  const folded = foldWord(text.slice(0, MAX_LABEL_LENGTH)).replace('(s)', 's');
  return folded.replace(/[^\p{L}\p{N}#]+/gu, ' ').trim();
}

export const isPlainWordLabel = (text: string): boolean => PLAIN_WORD_LABEL.test(labelOf(text));

/** Whether a header says that the words are under it. */
export const isWordLabel = (text: string): boolean => WORD_LABEL.test(labelOf(text));

export const isGroupLabel = (text: string): boolean => GROUP_LABEL.test(labelOf(text));

export const isNoticeLabel = (text: string): boolean => NOTICE_LABEL.test(labelOf(text));

/** Whether a line begins with a label of either kind. */
export function isLabelled(line: string): boolean {
  const [head = ''] = line.split(':', 1);
  return /^\p{Lu}/u.test(head) && (isGroupLabel(head) || isNoticeLabel(head));
}

/** It has a capital, a second word and a full stop, and no cell ends inside it. */
export function isSentence(text: string): boolean {
  const isWhole = /^["“«¿¡]?\p{Lu}[^\s,;|]* \S/u.test(text) && /[.!?]["”»]?$/.test(text);
  return isWhole && !/[\t;|]|,\S| {3}/.test(text);
}

export function isLabel(text: string): boolean {
  const label = labelOf(text);
  return [WORD_LABEL, OTHER_LABEL, OTHER_LABEL_ABROAD].some((pattern) => pattern.test(label));
}

/** Whether text is a heading wherever it stands: "# Animals", "Hard ones:", "Week 12". */
export function isHeading(text: string): boolean {
  if (/^(#+|\/\/|```)(?!\d)\s*\S/.test(text)) return true;
  if (text.length > MAX_LABEL_LENGTH) return false;
  return /\p{L}.*:[\s_]*$/u.test(text) || NUMBERED_PART.test(text) || NAMES_A_LIST.test(text);
}

/** Whether a line is plain words with spaces between, and reads as no title or sentence. */
export function isRunOfWords(text: string): boolean {
  if (!text.includes(' ') || !/^\p{L}[\p{L} ]*$/u.test(text.slice(0, MAX_LABEL_LENGTH)))
    return false;
  const words = text.slice(0, MAX_LABEL_LENGTH).split(/ +/);
  const capitals = words.filter((word) => /^\p{Lu}/u.test(word)).length;
  const looksLikeTitle = /^\p{Lu}/u.test(text) && (words.length < 4 || capitals > words.length / 2);
  return !looksLikeTitle && !JOINING_WORD.test(text) && !isHeading(text);
}
